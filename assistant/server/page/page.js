// The kitchen screen. Whatever happens becomes an event, which state.js takes and view.js draws.
import { $, ask, forGood, forThisTab, newName, token, whenGivenToken } from "./link.js";
import { hush, playBase64 } from "./speaker.js";
import { initial, next, presetOf } from "./state.js";
import { draw } from "./view.js";
import { Voice } from "./voice.js";

const TICK_MS = 250;
const POLL_MS = 2000;
const TURN_MS = 60_000;
const PICTURE_MS = 30_000;
const TYPING_MS = 30_000; // for which an unsent draft holds back a reminder
const TELL_TYPING_MS = 1000;
const DOUBLE_TAP_MS = 700;

let wording = null; // nothing is drawn until it comes, but what is typed or pressed is heeded
const { conversation = newName(), ...kept } = forThisTab.get("screen-1") ?? {};
let state = { ...initial, ...kept, preset: forGood.get("patience-1") };
let voice = null;

function tell(event) {
  const before = state;
  state = next(state, event, Date.now());
  if (wording) draw(state, wording, choose);
  const { question, askedAt, draft, preset, reply } = state;
  if (question !== before.question || draft !== before.draft || event.event === "reply") {
    forThisTab.set("screen-1", { conversation, question: question?.resume ? question : null, askedAt, draft });
  }
  if (preset !== before.preset) forGood.set("patience-1", preset);
  if (reply?.subject && reply !== before.reply) fetchPicture(reply.subject);
}

async function fetchPicture(subject) {
  const picture = await ask(`api/screen/picture?item=${subject.id}`, null, PICTURE_MS).catch(() => ({}));
  if (picture.image) tell({ event: "picture", subject, picture });
}

// A turn carries the question that is on the screen, which the server may no longer have.
async function send({ say: text, label = text, resume, isTyped = false }) {
  if (!state.sending) resume ??= state.question?.resume;
  const sending = { text, label, isTyped, isOverSocket: state.mic === "on" };
  tell({ event: "sent", sending });
  if (sending.isOverSocket) {
    voice.order({ text, resume });
    return setTimeout(() => state.sending === sending && tell({ event: "unsent", notice: { key: "unsent" } }), TURN_MS);
  }
  hush();
  try {
    tell({ event: "reply", ...(await ask("api/screen/turn", { conversation, text, resume }, TURN_MS)) });
  } catch ({ status, message }) {
    tell({ event: "unsent", notice: status && status !== 401 ? { text: message } : { key: "unsent" } });
    look();
  }
}

// The second of two quick taps would land on whatever has taken the button's place.
let deafUntil = 0;
const ignoreNextTap = () => (deafUntil = performance.now() + DOUBLE_TAP_MS);
for (const kind of ["mousedown", "click"]) {
  addEventListener(kind, (event) => {
    if (!event.detail || performance.now() > deafUntil) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}

function tap(choice, event) {
  if (state.sending) return;
  ignoreNextTap();
  // The button is about to go. On a touch screen, focus in the box would bring up the keyboard.
  $(event.pointerType === "touch" ? "answer" : "text").focus({ preventScroll: true });
  send(choice);
}

function choose(list, place, event) {
  tap(state.question[list][place], event);
}

function listen() {
  voice?.close();
  hush();
  tell({ event: "starting" });
  voice = new Voice({ onEvent: tell, onEnd: (failure) => tell({ event: "closed", failure }) });
  voice.start({ conversation }, () => ({ preset: presetOf(state), resume: state.question?.resume }));
}

async function look() {
  const wasTried = Boolean(token);
  try {
    tell({ event: "today", today: await ask("api/screen/today") });
  } catch ({ status }) {
    voice?.close("lost");
    return tell(status === 401 ? { event: "locked", wasTried } : { event: "lost" });
  }
  const isOutdated = state.mic === "on" && state.micRevision !== state.today.revision;
  if (state.mic === "waiting" || (isOutdated && state.phase === "idle")) listen();
}

// With the microphone on, what falls due comes over the socket.
async function announce() {
  const isTyping = state.draft && state.now - state.typedAt < TYPING_MS;
  if (state.link !== "ok" || state.mic !== "off" || state.sending || isTyping) return;
  const reply = await ask("api/due", { conversation, preset: presetOf(state) }, TURN_MS).catch(() => ({}));
  if (reply.text) tell({ event: "reply", ...reply });
  if (reply.sound) playBase64(reply.sound);
}

async function forever(work) {
  await work().finally(() => setTimeout(forever, POLL_MS, work));
}

$("talk").onclick = () => {
  ignoreNextTap();
  if (["off", "finishing"].includes(state.mic)) return listen();
  if (state.mic === "waiting") return tell({ event: "closed" });
  tell({ event: "finishing" });
  voice.cutShort();
  voice.finish();
};

$("acknowledge").onclick = (event) => tap(state.today.due, event);
$("never-mind").onclick = (event) => tap(wording.never_mind, event);

$("typing").onsubmit = (event) => {
  event.preventDefault();
  if (state.draft.trim()) send({ say: state.draft.trim(), isTyped: true });
};

let toldTypingAt = 0;
$("text").oninput = ({ target }) => {
  tell({ event: "typed", draft: target.value });
  if (state.now - toldTypingAt < TELL_TYPING_MS) return;
  toldTypingAt = state.now;
  voice?.order({ typing: true });
};

$("patience").oninput = ({ target }) => {
  tell({ event: "preset", chosen: target.value });
  voice?.order({ preset: target.value });
};

// A browser lets a page speak, and keep the screen lit, only once it has been touched.
const stayLit = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayLit);
for (const kind of ["click", "keyup"]) {
  addEventListener(kind, () => {
    if (state.isTouched) return;
    tell({ event: "touched" });
    stayLit();
  });
}

whenGivenToken(look);
tell({ event: "typed", draft: $("text").value || state.draft });
wording = await ask("wording.json");
tell({ event: "tick" });
setInterval(tell, TICK_MS, { event: "tick" });
forever(look);
forever(announce);
