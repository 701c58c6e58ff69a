// What every section of the carer's page does: ask the server, and say how that went.
import { ask } from "./link.js";
import { audioContext, playBase64 } from "./speaker.js";

const SLOW_MS = 10 * 60_000; // a voice may have to be downloaded

export const care = (route, body) => ask(`api/care/${route}`, body, body ? SLOW_MS : undefined);

export function report(section, text, isTrouble = false) {
  const outcome = section.querySelector(".outcome");
  outcome.textContent = text;
  outcome.classList.toggle("notice", isTrouble);
  if (text) outcome.scrollIntoView({ block: "nearest" });
}

// The server names a setting as its file does, and the page by its label.
function inPlainWords(section, message) {
  const [, name, rest] = message.match(/^(\w+): (.*)/s) ?? [];
  const label = section.elements?.[name]?.labels?.[0];
  return label ? `${label.firstChild.textContent.trim()}: ${rest}` : message;
}

const busy = new Set();

// Makes a handler of `work`, which gives what to report. A second press meanwhile does nothing.
export const doing = (section, work) => async (event) => {
  event.preventDefault();
  if (busy.has(section)) return;
  busy.add(section);
  report(section, "One moment.");
  try {
    report(section, await work(event));
  } catch ({ message }) {
    report(section, inPlainWords(section, message), true);
  }
  busy.delete(section);
};

export async function hear(trial) {
  audioContext();
  const { text, sound } = await care("try", trial);
  if (sound) playBase64(sound);
  return `“${text}”`;
}

// Sections with changes that have not been saved.
export const unsaved = new Set();
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
