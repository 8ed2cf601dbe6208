// The character page. Changes are sent in order, and the form is drawn again from the last answer.
import { recall, remember } from "./kept.js";
import { redraw } from "./redraw.js";
import { ask, element, press } from "./server.js";

const TEXT = "textarea, input:not([type=radio])";
const PAUSE = 300;
const LINGER = 5000;
const form = document.getElementById("character");
const said = document.getElementById("said");
const UNSENT = `play/unsent/${form.dataset.sheet}`;
const unsent = recall(UNSENT) ?? {};
const shown = {};
const refused = new Map();
let queue = Promise.resolve();
let waiting = 0;
let isPressed = false;
let held = null;
let pause, fading;

function say(words, className = "") {
  clearTimeout(fading);
  Object.assign(said, { textContent: words, className });
  if (!className) fading = setTimeout(() => (said.textContent = ""), LINGER);
}

function filters() {
  const found = { ...shown, sheet: form.dataset.sheet };
  for (const field of form.querySelectorAll("[data-filter]")) found[field.dataset.filter] = field.value;
  for (const list of form.querySelectorAll(".browser[open]")) found[`open-${list.dataset.kind}`] = "yes";
  return found;
}

function draw(html) {
  // A control must not move between the press and the release.
  held = isPressed ? html : null;
  if (isPressed) return;
  const section = document.activeElement.closest("#character section");
  redraw(form, html);
  for (const radio of form.querySelectorAll("[type=radio][data-saved]")) radio.checked = true;
  for (const select of form.querySelectorAll("select[data-saved]")) select.value = select.dataset.saved;
  for (const [id, words] of refused) {
    const field = document.getElementById(id);
    field?.closest(".line-of").append(element("p", "error", `Not saved. ${words}`));
    if (field) form.querySelector("[data-do=submit]")?.setAttribute("disabled", "");
  }
  if (section?.isConnected && document.activeElement === document.body) (section.querySelector("[type=search], button, select") ?? section).focus({ preventScroll: true });
}

function send(change = {}, onSaved = () => {}, onRefused = () => {}) {
  form.setAttribute("aria-busy", "true");
  waiting++;
  queue = queue
    .then(async () => {
      let answer = await press(form.dataset.url, { ...filters(), ...change }, (words) => say(words, "error"));
      if (answer.error) {
        say(answer.error, "error");
        onRefused(answer.error);
        answer = await ask(form.dataset.url, filters());
      } else if (change.do) {
        say(answer.words);
        onSaved();
      }
      if (waiting === 1 && answer.html) draw(answer.html);
    })
    .catch(reportError)
    .finally(() => --waiting || form.removeAttribute("aria-busy"));
}

function keep(id, text) {
  if (text === undefined) delete unsent[id];
  else unsent[id] = { text, over: document.getElementById(id).defaultValue };
  remember(UNSENT, unsent);
}

function save(field) {
  const { value, id, dataset } = field;
  const isText = field.matches(TEXT);
  if (isText && value.trim() === field.defaultValue && !waiting) {
    keep(id);
    return refused.delete(id) && send();
  }
  const onSaved = () => (refused.delete(id), unsent[id]?.text === value && keep(id));
  send({ do: dataset.do ?? "set", key: dataset.key, value }, onSaved, (words) => isText && refused.set(id, words));
}

function saveUnsent() {
  for (const [id, { text, over }] of Object.entries(unsent)) {
    const field = document.getElementById(id);
    // Unless the sheet has moved on since.
    if (field?.defaultValue === over || field?.value === text) save(Object.assign(field, { value: text }));
    else keep(id);
  }
}

form.addEventListener("change", ({ target }) => "key" in target.dataset && target.isConnected && save(target));
form.addEventListener("input", ({ target }) => {
  if ("key" in target.dataset && target.matches(TEXT)) keep(target.id, target.value);
  if (!target.dataset.filter) return;
  clearTimeout(pause);
  pause = setTimeout(send, PAUSE);
});
form.addEventListener("toggle", ({ target }) => target.matches(".browser[open]") && send(), true);
form.addEventListener("keydown", ({ target, key }) => {
  if (key === "Enter" && target.dataset.part) target.closest(".row").querySelector("button").click();
});
form.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button");
  if (!button || detail > 1 || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
  if (button.dataset.more) {
    shown[`shown-${button.closest(".browser").dataset.kind}`] = button.dataset.more;
    return send();
  }
  const parts = [...(button.closest(".row")?.querySelectorAll("[data-part]") ?? [])];
  const change = { do: button.dataset.do, key: button.dataset.key ?? "", value: button.dataset.value ?? "" };
  if (!parts.every((part) => part.reportValidity())) return;
  for (const part of parts) change[part.dataset.part] = part.value;
  send(change, () => parts.forEach((part) => part.matches("input") && (part.value = "")));
});
form.addEventListener("pointerdown", () => (isPressed = true));
for (const kind of ["pointerup", "pointercancel"]) {
  document.addEventListener(kind, () => setTimeout(() => {
    isPressed = false;
    if (held !== null && !waiting) draw(held);
  }));
}
// Staff may have approved it, or awarded XP, meanwhile.
document.addEventListener("visibilitychange", () => (document.hidden ? saveUnsent() : send()));
saveUnsent();
