// Draws the state. It keeps nothing but what it last drew, so as to leave the rest alone.
import { $, make, showLock } from "./link.js";
import { presetOf } from "./state.js";

const drawn = new Map();

function hasChanged(key, value) {
  const written = JSON.stringify(value);
  return drawn.get(key) !== written && drawn.set(key, written);
}

// A screen reader would say the same text again, and a button made anew would lose its focus.
function show(id, text) {
  if (hasChanged(id, text || "")) $(id).textContent = text || "";
  $(id).hidden = !text;
}

function fill(id, items, draw) {
  if (hasChanged(id, items)) $(id).replaceChildren(...items.map(draw));
  $(id).hidden = !items.length;
}

const link = (href, textContent) => make("a", { href, textContent, target: "_blank" });
const twoFigures = (number) => String(number).padStart(2, "0");

function countdown(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${twoFigures(minutes)}` : minutes}:${twoFigures(seconds % 60)}`;
}

function drawDay({ today, now, skewMs }, wording) {
  $("day").hidden = !today;
  if (!today) return;
  // The time is the home's, whatever zone this device is set to.
  const wall = new Date(now + skewMs + 1000 * today.offset_s);
  const named = (parts) => wall.toLocaleDateString("en-GB", { timeZone: "UTC", ...parts });
  const [, part] = wording.parts.findLast(([from]) => from <= wall.getUTCHours());
  show("part", part.replace("{day}", named({ weekday: "long" })));
  show("time", `${wall.getUTCHours() % 12 || 12}:${twoFigures(wall.getUTCMinutes())}`);
  show("date", named({ day: "numeric", month: "long", year: "numeric" }));

  fill("coming", today.next, ({ time, what }) =>
    make("li", {}, make("span", {}, time), " ", make("strong", {}, what)));
  $("next").hidden = !today.next.length;

  const timers = today.timers.map(({ name, ends_s, length_s, paused_s }) => ({
    name: paused_s === null ? name : `${name}, ${wording.paused}`,
    left_s: paused_s ?? Math.max(0, Math.ceil(ends_s - (now + skewMs) / 1000)),
    length_s,
  }));
  fill("timers", timers, ({ name, left_s, length_s }) => {
    const bar = make("span", { className: "bar" });
    bar.style.setProperty("--share", Math.min(1, left_s / length_s));
    return make("li", {}, make("span", {}, name), " ", make("strong", { role: "timer" }, countdown(left_s)), bar);
  });
}

function drawDue({ today }) {
  $("due").hidden = !today?.due;
  show("due-title", today?.due?.title);
  show("due-what", today?.due?.what);
  show("acknowledge", today?.due?.label);
}

// Until the server has read them, new words are never shown as the end of the open question.
function drawExchange({ question, reply, hearing, sending, picture }, wording, choose) {
  const words = [hearing?.text, sending?.label].filter(Boolean).join(" ");
  const given = words ? null : reply;
  const heard = question ? question.words : words || given?.asked;
  const hasGap = question ? question.has_gap : hearing?.isCut && !sending;
  show("heard", hasGap ? heard.replace(/[\s.,?…]+$/, "") : heard);
  $("gap").hidden = !hasGap;
  $("you").hidden = $("heard").hidden;
  show("adding", question && words);

  const isBeside = question && given && !given.text.includes(question.prompt);
  const said = given && !isBeside ? given.text : question?.prompt;
  show("reply", said);
  $("reply").classList.toggle("long", said?.length > 110);
  show("beside", isBeside && given.text);

  // By its place, since what a button resumes may change while its label does not.
  const button = (list) => (label, place) =>
    make("button", { type: "button", onclick: (event) => choose(list, place, event) }, label);
  for (const list of ["choices", "guesses"]) {
    fill(list, (question?.[list] ?? []).map(({ label }) => label), button(list));
  }
  $("others").hidden = $("guesses").hidden;
  show("never-mind", question?.resume && wording.never_mind.label);

  const sources = given?.source && !question ? [given.source, ...given.links] : [];
  fill("source", sources, (each, place) => (place ? link(each, each) : `${each} `));

  const shown = given && picture;
  $("picture").hidden = !shown;
  if (shown && hasChanged("picture", [shown.link, given.subject.label])) {
    const isLinked = shown.link.startsWith("https://");
    $("picture").replaceChildren(
      make("img", { src: shown.image, alt: given.subject.label }),
      make("figcaption", {}, make("strong", {}, given.subject.label), " ",
        isLinked ? link(shown.link, shown.credit) : shown.credit),
    );
  }
}

function statusOf({ link, mic, phase, sending, today, isTouched }, wording) {
  if (link === "lost") return "";
  if (link === "connecting" || mic === "starting" || mic === "waiting") return wording.starting;
  if (sending || phase === "thinking") return wording.thinking;
  const isMuted = !isTouched && (today?.next.length || today?.timers.length);
  if (mic !== "on") return isMuted ? wording.untouched : wording.off;
  if (phase === "speaking") return wording.speaking;
  const isAsleep = today?.wake_phrase && phase === "idle";
  return isAsleep ? wording.wake.split("{phrase}").join(today.wake_phrase) : wording.listening;
}

function drawControls(state, wording) {
  const isOn = !["off", "finishing"].includes(state.mic);
  show("talk-label", isOn ? wording.stop : wording.start);
  $("talk").classList.toggle("on", isOn);
  $("talk").classList.toggle("hearing", isOn && state.phase === "hearing");
  const status = statusOf(state, wording);
  if (hasChanged("status", status)) $("status").textContent = status;
  const { notice } = state;
  show("notice", state.link === "lost" ? wording.lost : notice && (notice.text ?? wording[notice.key]));
  if ($("text").value !== state.draft) $("text").value = state.draft;
  if (hasChanged("preset", presetOf(state) ?? null)) {
    for (const each of document.getElementsByName("preset")) each.checked = each.value === presetOf(state);
  }
  if ($("developers").open) {
    fill("timeline", state.timeline, (cells) => make("tr", {}, ...cells.map((each) => make("td", {}, each))));
  }
}

// On a small or magnified screen, whatever is new is brought into sight. The last of these wins.
function keepInSight(state) {
  const news = {
    exchange: [state.hearing?.text, state.sending?.label],
    adding: $("adding").textContent,
    answer: [state.reply?.text, state.question?.prompt, state.restAt],
    due: state.today?.due?.title,
    notice: $("notice").textContent,
  };
  for (const [id, value] of Object.entries(news)) {
    if (!hasChanged(`sight of ${id}`, value ?? null) || !$(id).offsetHeight) continue;
    $(id).scrollIntoView({ block: $(id).offsetHeight > innerHeight ? "start" : "nearest" });
  }
}

export function draw(state, wording, choose) {
  showLock(state.link === "locked", state.isWrongToken);
  const isTalking = Boolean(state.question || state.reply || state.hearing || state.sending);
  document.body.dataset.scene = isTalking ? "talk" : state.today?.due ? "due" : "rest";
  drawDay(state, wording);
  drawDue(state);
  drawExchange(state, wording, choose);
  drawControls(state, wording);
  keepInSight(state);
}
