// All that the screen knows, and what each event does to it. Nothing here touches the page.
const ANSWER_STAYS_MS = 3 * 60_000;
const BRIEF_STAYS_MS = 4000;
const QUESTION_STAYS_MS = 60 * 60_000;
const MOST_ROWS = 200;
const IN_TURN = ["hearing", "paused", "thinking"];

export const initial = {
  now: 0,
  link: "connecting", // or ok, lost, locked
  isWrongToken: false,
  today: null, // the server's: its clock, the timers, what is next and what is due
  skewMs: 0, // of its clock from this one
  preset: null, // {chosen, over}: a choice made here lasts until the carer changes theirs
  isTouched: false,
  mic: "off", // or starting, on, finishing; or waiting, for the server to come back
  micRevision: null, // of the settings that the microphone was started with
  phase: "idle",
  draft: "", // what is in the box
  typedAt: 0,
  sending: null, // {text, label, isTyped, isOverSocket}: a turn that has yet to get its reply
  hearing: null, // {text, isCut}: the words of a turn that is being spoken
  question: null, // the open question, as the server described it
  askedAt: 0,
  reply: null,
  picture: null,
  restAt: 0, // when the reply gives way to the clock
  notice: null, // {key} in the wording, or the server's own {text}
  timeline: [],
};

export const presetOf = ({ preset, today }) =>
  (preset && preset.over === today?.preset ? preset.chosen : today?.preset);

const withToday = (state, today) => {
  const skewMs = 1000 * today.now_s + 500 - state.now;
  // The server gives whole seconds, and a countdown must not stutter.
  return { today, skewMs: Math.abs(skewMs - state.skewMs) > 1500 ? skewMs : state.skewMs };
};

// Words that got no reply go into the box, so that they need not be found again.
const unanswered = ({ draft, sending, hearing }) => ({
  draft: draft || (sending?.isTyped ? sending.text : hearing?.text) || "",
  sending: null,
  hearing: null,
});

function replied(state, { text, source, answers, screen }) {
  if (!screen) return {};
  const day = withToday(state, screen.today);
  if (screen.is_only_card) return day;
  const isKept = screen.keeps_question && state.question;
  const links = answers.map(({ link }) => link).filter((link) => link?.startsWith("https://"));
  return {
    ...day,
    question: isKept ? state.question : screen.question,
    askedAt: isKept ? state.askedAt : state.now,
    reply: { text, source, links, asked: screen.asked, subject: screen.picture },
    restAt: state.now + (screen.is_brief ? BRIEF_STAYS_MS : ANSWER_STAYS_MS),
    picture: null,
    sending: null,
    hearing: null,
    notice: null,
  };
}

const CHANGES = {
  tick: (state) => ({
    ...(state.reply && state.now > state.restAt && { reply: null, picture: null }),
    ...(state.question && state.now > state.askedAt + QUESTION_STAYS_MS && { question: null }),
  }),
  touched: () => ({ isTouched: true }),
  today: (state, { today }) => ({
    ...withToday(state, today),
    link: "ok",
    isWrongToken: false,
    notice: state.link === "lost" && state.notice?.key === "lost" ? null : state.notice,
  }),
  // A question that cannot be resumed must not look as if it could still be answered.
  lost: ({ question }) => ({ link: "lost", question: question?.resume ? question : null }),
  locked: (state, { wasTried }) => ({ link: "locked", isWrongToken: wasTried }),
  preset: (state, { chosen }) => ({ preset: { chosen, over: state.today?.preset } }),
  typed: (state, { draft }) => ({ draft, typedAt: state.now }),
  sent: (state, { sending }) => ({ sending, draft: sending.isTyped ? "" : state.draft, notice: null }),
  unsent: (state, { notice }) => ({ ...unanswered(state), notice }),
  picture: (state, { subject, picture }) => (state.reply?.subject === subject ? { picture } : {}),

  starting: (state) => ({ mic: "starting", micRevision: state.today?.revision, notice: null }),
  finishing: () => ({ mic: "finishing" }),
  closed: (state, { failure }) => {
    const comesBack = failure === "lost" && state.mic === "on";
    return {
      ...(state.sending?.isOverSocket === false ? { hearing: null } : unanswered(state)),
      mic: comesBack ? "waiting" : "off",
      phase: "idle",
      link: failure === "lost" && state.link === "ok" ? "lost" : state.link,
      notice: failure ? { key: failure } : state.notice,
    };
  },

  // These are the server's events.
  state: (state, { phase }) => ({
    phase,
    mic: state.mic === "starting" ? "on" : state.mic,
    hearing: IN_TURN.includes(phase) ? state.hearing : null,
  }),
  partial: (state, { heard, complete }) => ({ hearing: heard ? { text: heard, isCut: complete < 0.5 } : null }),
  reply: replied,
  error: (state, { text }) => ({ notice: { text } }),
};

const DETAILS = {
  state: ({ phase, verdict }) => [phase, verdict].filter(Boolean).join(": "),
  partial: ({ heard, complete }) => `“${heard}”, complete ${complete}`,
  reply: ({ kind, text, sparql }) => `${kind}: ${text} ${sparql?.replace(/PREFIX \S+ \S+ /g, "") ?? ""}`,
  interrupted: () => "",
  resumed: () => "",
};

function noted(timeline, event) {
  if (!DETAILS[event.event]) return timeline;
  const at = event.at_s === undefined ? "typed" : `${event.at_s.toFixed(2)} s`;
  return [[at, event.event, DETAILS[event.event](event)], ...timeline].slice(0, MOST_ROWS);
}

export function next(before, event, now) {
  const state = { ...before, now, timeline: noted(before.timeline, event) };
  return { ...state, ...CHANGES[event.event]?.(state, event) };
}
