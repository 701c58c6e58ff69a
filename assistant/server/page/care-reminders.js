// The section for reminders.
import { care, doing, hear } from "./care-forms.js";
import { $, ask, make } from "./link.js";

const form = $("reminders");
const LARGEST_CALENDAR_BYTES = 10_000_000;

function list({ reminders }) {
  $("kept").replaceChildren(...reminders.map(({ key, what, when, said }) => {
    const button = (label, work) => make("button",
      { type: "button", className: "quiet", ariaLabel: `${label}: ${what}, ${when}`, onclick: doing(form, work) }, label);
    const remove = async ({ target }) => {
      if (target.textContent === "Remove") {
        Object.assign(target, { textContent: "Yes, remove it", ariaLabel: `Yes, remove it: ${what}, ${when}` });
        return "";
      }
      list(await care("remove", { key }));
      form.elements.what.focus({ preventScroll: true });
      return `Removed: ${what}, ${when}.`;
    };
    return make("li", {}, make("p", {}, what, make("small", {}, when)),
      button("Hear it", () => hear({ say: said })), button("Remove", remove));
  }));
}

export async function loadReminders() {
  list(await care("reminders"));
  const { now_s, offset_s } = await ask("api/screen/today");
  form.elements.day.value ||= new Date(1000 * (now_s + offset_s)).toISOString().slice(0, 10);
}

form.onsubmit = doing(form, async () => {
  const reply = await care("reminders", Object.fromEntries(new FormData(form)));
  list(reply);
  form.elements.what.value = "";
  return `Added. “${reply.text}”`;
});

$("choose-calendar").onclick = () => $("calendar").click();
$("calendar").onchange = doing(form, async ({ target }) => {
  const [file] = target.files;
  target.value = "";
  if (file.size > LARGEST_CALENDAR_BYTES) throw new Error(`${file.name} is larger than the limit of 10 MB.`);
  const reply = await care(`calendar?${new URLSearchParams({ name: file.name })}`, file);
  list(reply);
  const lines = [`Added: ${reply.imported}. Already past: ${reply.past}.`, ...reply.left_out.map((each) => `Left out: ${each}.`)];
  return lines.join("\n");
});
