// Trials of the microphone. Each is a conversation of its own, in which nothing is done.
import { report } from "./care-forms.js";
import { $, newName } from "./link.js";
import { hush } from "./speaker.js";
import { Voice } from "./voice.js";

const LONGEST_MS = 25_000;
const SILENT = 0.003;
const RANGE_DB = 50;
const FAILURES = {
  lost: "Hearout isn't answering. Is it still running?",
  no_microphone: "The browser can't use the microphone. Allow it beside the page's address, and check that one is plugged in.",
  insecure: "A browser allows the microphone only on Hearout's own computer, or over HTTPS.",
};
let voice = null;

// `verdict` is given the reply, and the seconds of silence that Hearout left before it.
export function listenTo(section, { invitation, preset, verdict }) {
  voice?.close();
  hush();
  let loudest = 0, pausedAt = 0, isInvited = false, timer = null;
  const giveUp = () => {
    trial.close();
    report(section, loudest < SILENT
      ? "The microphone gave no sound. It may be muted, or the browser may have chosen the wrong one."
      : "There was sound, but Hearout made out no words. Move it nearer, and turn the television down.", true);
  };
  const onEvent = (event) => {
    if (event.event === "error") report(section, event.text, true);
    if (event.event === "state" && !isInvited) {
      isInvited = true;
      timer = setTimeout(giveUp, LONGEST_MS);
      report(section, invitation);
    }
    if (event.phase === "hearing") pausedAt = 0;
    if (event.phase === "paused") pausedAt ||= event.at_s;
    if (event.event === "reply" && event.heard) {
      clearTimeout(timer);
      report(section, verdict(event, Math.round(event.at_s - pausedAt)));
      trial.finish();
    }
  };
  const onSound = (samples) => {
    const peak = Math.max(...samples.map(Math.abs)) / 32768;
    loudest = Math.max(loudest, peak);
    $("level").value = Math.max(0, 1 + (20 * Math.log10(peak)) / RANGE_DB);
  };
  const onEnd = (failure) => {
    clearTimeout(timer);
    $("level").hidden = true;
    if (failure) report(section, FAILURES[failure], true);
  };
  const trial = (voice = new Voice({ onEvent, onSound, onEnd }));
  section.querySelector(".outcome").before($("level"));
  $("level").hidden = false;
  report(section, "One moment.");
  trial.start({ conversation: newName(), trial: 1 }, () => ({ preset }));
}
