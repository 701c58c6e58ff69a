// The page. Whatever was said or answered is only ever set as text.
import { Voice, speak } from "./voice.js";

const MOST_ROWS = 200;
const DUE_EVERY_MS = 2000;
const TYPING_MS = 30000;
const $ = (id) => document.getElementById(id);
const make = (tag, fields) => Object.assign(document.createElement(tag), fields);

const wording = await (await fetch("wording.json")).json();
const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
const conversation = crypto.getRandomValues(new Uint32Array(4)).join("-");
let voice = null;
let typedAt = 0;
let pending = null; // the unfinished question

function setStatus(text) {
  // A screen reader would say it again.
  if ($("status").textContent !== text) $("status").textContent = text;
}

function showHeard(text, hasGap) {
  $("you").hidden = !text;
  $("heard").textContent = text;
  $("gap").hidden = !hasGap;
}

function showReply(reply, heard) {
  pending = reply.pending;
  if (pending || heard) showHeard(pending ?? heard, Boolean(pending));
  $("hearout").hidden = false;
  $("reply").textContent = reply.text;
  const hadFocus = $("choices").contains(document.activeElement);
  $("choices").replaceChildren(
    ...reply.choices.map(({ label, say }) =>
      make("button", { type: "button", textContent: label, onclick: () => send(say) })),
  );
  if (hadFocus) ($("choices").firstChild ?? $("talk")).focus();
  const links = reply.answers.filter(({ link }) => link?.startsWith("https://"));
  $("source").replaceChildren(
    ...(reply.source ? [reply.source] : []),
    ...links.flatMap(({ link }) => [" ", make("a", { href: link, textContent: link, target: "_blank" })]),
  );
}

function note(event) {
  const detail = {
    state: () => [event.phase, event.verdict].filter(Boolean).join(": "),
    partial: () => `“${event.heard}”, complete ${event.complete}`,
    reply: () => `${event.kind}: ${event.text} ${event.sparql?.replace(/PREFIX \S+ \S+ /g, "") ?? ""}`,
  }[event.event];
  const cells = [event.at_s === undefined ? "typed" : `${event.at_s.toFixed(2)} s`, event.event, detail?.()];
  const row = $("timeline").insertRow(0);
  row.append(...cells.map((textContent) => make("td", { textContent })));
  $("timeline").rows[MOST_ROWS]?.remove();
}

function onEvent(event) {
  note(event);
  if (event.event === "partial") {
    showHeard([pending, event.heard].filter(Boolean).join(" … "), event.complete < 0.5);
  } else if (event.event === "reply") {
    showReply(event, event.heard);
  } else if (event.event === "state") {
    setStatus(wording[event.phase] ?? wording.listening);
  } else if (event.event === "error") {
    voice?.stop();
    setStatus(event.text);
  }
}

async function post(route, fields) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  const body = JSON.stringify({ conversation, ...fields });
  return (await fetch(route, { method: "POST", headers, body })).json();
}

// With the microphone on, what falls due comes over the socket.
async function announce() {
  const isTyping = $("text").value && performance.now() - typedAt < TYPING_MS;
  const reply = voice || isTyping ? {} : await post("api/due").catch(() => ({}));
  if (reply.text) {
    note({ event: "reply", ...reply });
    showHeard("", false);
    showReply(reply, null);
    if (reply.sound) speak(Uint8Array.from(atob(reply.sound), (each) => each.charCodeAt(0)).buffer);
  }
  setTimeout(announce, DUE_EVERY_MS);
}

async function send(text) {
  if (voice?.isOpen) return voice.order({ text });
  showHeard([pending, text].filter(Boolean).join(" … "), false);
  setStatus(wording.thinking);
  try {
    const reply = await post("api/chat", { text });
    if (reply.error) return setStatus(reply.error);
    note({ event: "reply", ...reply });
    showReply(reply, null);
    setStatus(wording.off);
  } catch {
    $("text").value ||= text;
    setStatus(wording.lost);
  }
}

function showButton() {
  $("talk").textContent = voice ? wording.stop : wording.start;
  $("talk").classList.toggle("on", Boolean(voice));
}

$("talk").onclick = () => {
  if (voice) return voice.stop();
  const started = (voice = new Voice(onEvent, (reason) => {
    voice = null;
    showButton();
    setStatus(wording[reason ?? "off"]);
  }));
  showButton();
  const preset = $("patience").querySelector(":checked").value;
  const failure = isSecureContext ? "no_microphone" : "insecure";
  started.start({ conversation, token }, { preset }).catch(() => started.stop(failure));
};

$("typing").onsubmit = (event) => {
  event.preventDefault();
  const text = $("text").value.trim();
  $("text").value = "";
  if (text) send(text);
};

$("text").oninput = () => (typedAt = performance.now());

$("patience").onchange = ({ target }) => {
  localStorage.setItem("preset", target.value);
  voice?.order({ preset: target.value });
};

const presets = [...$("patience").querySelectorAll("input")];
const named = (name) => presets.find(({ value }) => value === name);
(named(localStorage.getItem("preset")) ?? named(wording.preset)).checked = true;
showButton();
setStatus(wording.off);
announce();
