// The carer's page. A field of a form with the class "settings" is named as its key in config.yml.
import { care, doing, hear, report, unsaved } from "./care-forms.js";
import { listenTo } from "./care-listening.js";
import { loadNotebook } from "./care-notebook.js";
import { loadReminders } from "./care-reminders.js";
import { $, make, showLock, token, whenGivenToken } from "./link.js";

const PROGRESS_MS = 2000;
const forms = [...document.querySelectorAll("form.settings")];
const field = (name) => document.querySelector(`form.settings [name="${name}"]`);
const shown = new Map(); // each form's values, as they were loaded or last saved

function valuesOf(form) {
  const fields = [...form.querySelectorAll("[name]")].filter(({ type, checked }) => type !== "radio" || checked);
  return Object.fromEntries(fields.map(({ name, type, value, checked }) =>
    [name, type === "checkbox" ? checked : value.trim() || null]));
}

function showServices({ services }) {
  $("has-address").hidden = !services.length;
  $("services").textContent = `An address is saved (${services.join(", ")}).`;
}

function showSettings(given) {
  const { settings, countries, voices, patience_s } = given;
  const option = (value, label) => make("option", { value }, label);
  const named = new Set([settings.home_country ?? "", "", ...countries].sort());
  field("home_country").replaceChildren(...[...named].map((name) => option(name, name || "Not set")));
  field("voice").replaceChildren(...voices.map(([name, label]) => option(name, label)));
  field("words_per_minute").max = Math.max(field("words_per_minute").max, settings.words_per_minute);
  for (const form of forms) {
    for (const each of form.querySelectorAll("[name]")) {
      const value = settings[each.name];
      if (each.type === "radio") each.checked = each.value === value;
      else if (each.type === "checkbox") each.checked = value;
      else each.value = value ?? "";
    }
    shown.set(form, valuesOf(form));
  }
  for (const [preset, seconds] of Object.entries(patience_s)) $(preset).textContent = `About ${Math.round(2 * seconds) / 2} seconds`;
  $("speed").textContent = settings.words_per_minute;
  $("no-pictures").hidden = given.may_have_pictures;
  showServices(given);
}

// Only what was changed here is sent, so that nobody else's change is undone.
async function save(form) {
  const values = valuesOf(form);
  const settings = Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== shown.get(form)[name]));
  const address = form.contains($("notify")) && $("notify").value.trim();
  showServices(await care("settings", { settings: { ...settings, ...(address && { notify: address }) } }));
  if (address) $("notify").value = "";
  shown.set(form, values);
  unsaved.delete(form);
  return "Saved.";
}

async function showDictionary(body) {
  const { is_ready, is_wanted, progress } = await care("dictionary", body);
  $("fetch-dictionary").hidden = is_ready;
  $("dictionary").textContent = is_ready ? "The dictionary is ready. Try “the thing you boil water in”."
    : is_wanted ? progress ?? "Downloading. You may leave this page."
    : "To help with a word that will not come, Hearout needs its dictionary: a large download, and some minutes.";
  if (is_wanted && !is_ready && !body) setTimeout(showDictionary, PROGRESS_MS);
}

async function load() {
  try {
    showSettings(await care("settings"));
  } catch ({ status, message }) {
    showLock(status === 401, Boolean(token));
    return Object.assign($("trouble"), { textContent: message, hidden: false });
  }
  $("trouble").hidden = true;
  await Promise.all([
    loadReminders().catch(({ message }) => report($("reminders"), message, true)),
    loadNotebook().catch(({ message }) => report($("notebook"), message, true)),
    showDictionary(),
  ]).finally(() => showLock(false));
}

for (const form of forms) {
  form.onsubmit = doing(form, () => save(form));
  form.oninput = () => {
    unsaved.add(form);
    $("speed").textContent = field("words_per_minute").value;
  };
}

$("check-speaker").onclick = doing($("sound"), async () =>
  `You should hear: ${await hear({})} If you can't, turn this device's volume up.`);
$("check-microphone").onclick = () => listenTo($("sound"), {
  invitation: `Say: “${[shown.get($("patience")).wake_phrase, "What day is it today?"].filter(Boolean).join(", ")}”`,
  verdict: ({ heard }) => `The microphone works. Hearout heard: “${heard}”`,
});

$("try-help").onclick = doing($("help"), async () => {
  await save($("help"));
  return `Saved. This is only a trial, so no message goes. Check the numbers:\n${await hear({ ask: "Help me" })}`;
});
$("send-test").onclick = doing($("help"), async () => {
  await save($("help"));
  await care("message", {});
  return "A test message has gone. Check that it arrives.";
});
$("forget-address").onclick = doing($("help"), async () => {
  showServices(await care("settings", { settings: { notify: null } }));
  $("notify").focus();
  return "The address is removed. No message will be sent.";
});

$("try-voice").onclick = doing($("voice"), () => hear({ settings: valuesOf($("voice")) }));
$("try-patience").onclick = () => listenTo($("patience"), {
  preset: valuesOf($("patience")).preset,
  invitation: `Say “${[shown.get($("patience")).wake_phrase, "What is the capital of"].filter(Boolean).join(", ")}”, and then nothing.`,
  verdict: ({ text }, seconds) => `Hearout waited about ${seconds} seconds, and then said: “${text}”`,
});

$("fetch-dictionary").onclick = doing($("answers"), async () => {
  await showDictionary({});
  showDictionary();
  return "";
});

whenGivenToken(load);
load();
