// The panels beside the scrollback. Whatever is pressed or filled in there becomes a typed command.
import { redraw } from "./redraw.js";

const panels = document.getElementById("panels");
const side = document.getElementById("side");
const fold = document.getElementById("fold");
const input = document.getElementById("input");
let isPressed = false;
let held = null;

export function draw(html) {
  // A button must not move between the press and the release.
  held = isPressed ? html : null;
  if (isPressed) return;
  const hadFocus = panels.contains(document.activeElement);
  redraw(panels, html);
  if (hadFocus && !panels.contains(document.activeElement) && matchMedia("(pointer: fine)").matches) input.focus();
  fold.classList.toggle("urgent", Boolean(panels.querySelector(".urgent")));
}

const setting = (field) => `${field.name}=${field.value.trim()}`;

export function onCommand(send) {
  panels.addEventListener("submit", (event) => event.preventDefault());
  panels.addEventListener("change", ({ target }) => send(`${target.form.dataset.prefix}set ${setting(target)}`));
  document.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("button");
    if (!button || detail > 1) return;
    if (button.dataset.command) send(button.dataset.command);
    if (button.id === "bp-roll") {
      // A field that the game has not accepted goes with the roll, so that a mistake in it stops the roll.
      const unsaved = [...button.form.querySelectorAll("input")].filter((field) => field.value !== field.defaultValue);
      send([`${button.form.dataset.prefix}roll`, ...unsaved.map(setting)].join(" "));
    }
    if (button.id === "bp-roll" || button.dataset.command?.endsWith("/clear")) button.form?.reset();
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
fold.addEventListener("click", () => fold.setAttribute("aria-expanded", !side.classList.toggle("folded")));
