// What both pages need to reach the server, and to remember a little between visits.
const USUAL_WAIT_MS = 8000;

export const $ = (id) => document.getElementById(id);

// Whatever was said, typed or answered is only ever set as text.
export function make(tag, fields = {}, ...children) {
  const element = Object.assign(document.createElement(tag), fields);
  element.append(...children);
  return element;
}

// A browser may refuse all storage. The page then works, and forgets.
function shelf(name) {
  return {
    get(key) {
      try { return JSON.parse(window[name].getItem(key)); } catch { return null; }
    },
    set(key, value) {
      try { window[name].setItem(key, JSON.stringify(value)); return true; } catch { return false; }
    },
  };
}
export const forThisTab = shelf("sessionStorage");
export const forGood = shelf("localStorage");

export const newName = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export let token = forGood.get("token") ?? "";

// `status` is 0 if the server did not answer.
export class Failure extends Error {
  constructor(status, text) {
    super(text);
    this.status = status;
  }
}

// With a `body` it is a POST.
export async function ask(route, body, waitMs = USUAL_WAIT_MS) {
  const address = new URL(route, location.href);
  const headers = {};
  if (/^[ -~]*$/.test(token)) headers.Authorization = `Bearer ${token}`;
  else address.searchParams.set("token", token); // a header holds only ASCII
  const sending = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  let reply, fields;
  try {
    reply = await fetch(address, { headers, signal: AbortSignal.timeout(waitMs), ...sending });
    fields = await reply.json();
  } catch {
    throw new Failure(0, "Hearout isn't answering. Is it still running?");
  }
  if (!reply.ok) throw new Failure(reply.status, fields.error);
  return fields;
}

// Both pages have this form. It is fixed markup, with nothing of a user's in it.
$("lock").innerHTML = `
  <h2>Hearout needs its password</h2>
  <p>Whoever set Hearout up has it. They may call it the token.</p>
  <label for="password">Password</label>
  <input id="password" type="password" autocomplete="current-password" required>
  <p id="wrong" class="notice" role="alert" hidden>That isn't the password. Please try again.</p>
  <button class="main">Open</button>`;

// The token comes after the address, or else from the form that asks for the password.
export function whenGivenToken(then) {
  const fromAddress = () => {
    const [, given] = location.hash.match(/^#token=(.*)/) ?? [];
    if (given === undefined) return false;
    // It is no form's field, so a "+" is a plus, and a "%" that begins no escape is itself.
    try { token = decodeURIComponent(given); } catch { token = given; }
    if (forGood.set("token", token)) history.replaceState(null, "", location.pathname);
    return true;
  };
  fromAddress();
  addEventListener("hashchange", () => fromAddress() && then());
  $("lock").onsubmit = (event) => {
    event.preventDefault();
    forGood.set("token", (token = $("password").value.trim()));
    then();
  };
}

export function showLock(isLocked, isWrong) {
  const wasHidden = $("lock").hidden;
  $("lock").hidden = !isLocked;
  $("unlocked").hidden = isLocked;
  $("wrong").hidden = !isWrong;
  if (isLocked && wasHidden) $("password").focus();
}
