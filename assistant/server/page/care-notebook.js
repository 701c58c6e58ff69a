// The notebook's section. A field is named as its key in notebook.yml.
import { care, doing, hear, unsaved } from "./care-forms.js";
import { $ } from "./link.js";

const form = $("notebook");
const LISTS = {
  people: { holder: $("people"), template: $("person"), adder: $("add-person") },
  answers: { holder: $("set-answers"), template: $("set-answer"), adder: $("add-answer") },
};
const loaded = new WeakMap();
let version = null;

const fieldsOf = (holder) => [...holder.querySelectorAll("[name]")];
const separator = (field) => field.dataset.parted ?? (field.type === "textarea" ? "\n" : null);

function fillIn(holder, entry) {
  for (const field of fieldsOf(holder)) {
    field.value = [entry[field.name] ?? []].flat().join(separator(field) === "," ? ", " : "\n");
    loaded.set(field, { shown: field.value, value: entry[field.name] });
  }
}

// What was not touched goes back as it came, so a name with a comma in it stays one name.
function valueOf(field) {
  if (field.value === loaded.get(field).shown) return loaded.get(field).value;
  if (!separator(field)) return field.value.trim();
  return field.value.split(separator(field)).map((each) => each.trim()).filter(Boolean);
}

const entryOf = (holder) => Object.fromEntries(fieldsOf(holder).map((field) => [field.name, valueOf(field)]));

function add({ holder, template, adder }, entry) {
  const added = template.content.firstElementChild.cloneNode(true);
  fillIn(added, entry);
  added.querySelector("button").onclick = () => {
    added.remove();
    unsaved.add(form);
    adder.focus();
  };
  holder.append(added);
  return added;
}

export async function loadNotebook() {
  const { notebook, ...rest } = await care("notebook");
  version = rest.version;
  fillIn($("own"), notebook);
  for (const [key, list] of Object.entries(LISTS)) {
    list.holder.replaceChildren();
    notebook[key]?.forEach((entry) => add(list, entry));
  }
}

async function save() {
  if (!form.reportValidity()) throw new Error("Fill in the marked field, or remove its entry.");
  const notebook = entryOf($("own"));
  for (const [key, { holder }] of Object.entries(LISTS)) notebook[key] = [...holder.children].map(entryOf);
  ({ version } = await care("notebook", { notebook, version: version ?? "" }));
  unsaved.delete(form);
  return "Saved.";
}

for (const list of Object.values(LISTS)) list.adder.onclick = () => fieldsOf(add(list, {}))[0].focus();
form.oninput = ({ target }) => target.name && unsaved.add(form);
form.onsubmit = doing(form, save);
$("try-question").onclick = doing(form, async () => {
  const question = $("question").value.trim();
  await save();
  return question ? `Saved. Hearout replies: ${await hear({ ask: question })}` : "Saved. Type a question to try.";
});
$("question").onkeydown = (event) => {
  if (event.key === "Enter") $("try-question").onclick(event);
};
