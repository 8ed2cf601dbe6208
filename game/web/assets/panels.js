// The panels beside the scrollback. Whatever is pressed or filled in there becomes a typed command.
import { redraw } from "./redraw.js";

const panels = document.getElementById("panels");
const side = document.getElementById("side");
const fold = document.getElementById("fold");
const input = document.getElementById("input");
const hasMouse = matchMedia("(pointer: fine)").matches;
const halfTyped = new Map();
let isDrawing = false;
let isPressed = false;
let held = null;

export function draw(html) {
  // A button must not move between the press and the release.
  held = isPressed ? html : null;
  if (isPressed) return;
  const hadFocus = panels.contains(document.activeElement);
  const wasTyping = document.activeElement.matches("input");
  const owed = waiting();
  for (const field of fields()) halfTyped.set(field.id, field.value === field.defaultValue ? null : field.value);
  const before = new Set(fields());
  // A browser reports a change when a field that is being typed in is taken away.
  isDrawing = true;
  redraw(panels, html);
  isDrawing = false;
  for (const field of fields()) if (!before.has(field)) field.value = halfTyped.get(field.id) ?? field.value;
  // The rest of what was being typed must not go on into the command line.
  if (hadFocus && !panels.contains(document.activeElement)) (wasTyping || !hasMouse ? side : input).focus({ preventScroll: true });
  fold.classList.toggle("urgent", Boolean(panels.querySelector(".urgent")));
  if (waiting().some((each) => !owed.includes(each))) {
    setFolded(false);
    side.scrollTop = 0;
  }
}

export function setLive(isLive) {
  panels.inert = !isLive;
}

export const hasClocks = () => Boolean(panels.querySelector("[data-timed]"));

export function chosen() {
  const form = document.getElementById("powers");
  return form ? Object.fromEntries(new FormData(form)) : {};
}

// The button is off until the game has drawn it again, with the odds and the command for what is now chosen.
export function onChoice(ask) {
  panels.addEventListener("input", ({ target }) => {
    if (target.form?.id !== "powers") return;
    if (target.name === "power") for (const field of target.form.querySelectorAll("[data-own]")) field.disabled = true;
    target.form.querySelector("button")?.setAttribute("disabled", "");
    ask();
  });
}

const fields = () => [...panels.querySelectorAll("[data-prefix] input")];
const waiting = () => [...panels.querySelectorAll("#waiting p[id], .fight.urgent")].map((each) => each.id);
const setting = (field) => `${field.name}=${field.value.trim()}`;
// It names the call that the form was drawn for, so that it cannot fall on another.
const command = (form, verb, changed) => [`${form.dataset.prefix}${verb}`, form.dataset.about, ...changed.map(setting)].join(" ");

function setFolded(isFolded) {
  fold.setAttribute("aria-expanded", !side.classList.toggle("folded", isFolded));
}

export function onCommand(send) {
  panels.addEventListener("submit", (event) => event.preventDefault());
  panels.addEventListener("change", ({ target }) => {
    if (!isDrawing && target.isConnected && target.form.dataset.prefix) send(command(target.form, "set", [target]));
  });
  document.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("button");
    if (!button || detail > 1) return;
    if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
    if (button.dataset.command) send(button.dataset.command);
    if ("roll" in button.dataset) {
      // A field that the game has not accepted goes with the roll, so that a mistake in it stops the roll.
      const unsaved = [...button.form.querySelectorAll("input")].filter((field) => field.value !== field.defaultValue);
      send(command(button.form, "roll", unsaved));
    }
    if ("roll" in button.dataset || button.dataset.command?.endsWith("/clear")) button.form?.reset();
  });
}

function release() {
  setTimeout(() => {
    isPressed = false;
    if (held !== null) draw(held);
  });
}

panels.addEventListener("pointerdown", () => (isPressed = true));
for (const kind of ["pointerup", "pointercancel"]) document.addEventListener(kind, release);
fold.addEventListener("click", () => setFolded(!side.classList.contains("folded")));
