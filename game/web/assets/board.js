// The storyteller's board: it follows the game, and sends each button to the server.
import { redraw } from "./redraw.js";
import { ask, element } from "./server.js";

const REFRESH = 2500;
const board = document.getElementById("board");
const card = document.getElementById("answer-card");
const answer = document.getElementById("answer");
const stale = document.getElementById("stale");
const unanswered = new Set();
let asked = 0;
let isPressed = false;
let queue = Promise.resolve();
let lastButton = null;

async function refresh() {
  const turn = ++asked;
  const { sections, error } = await ask(board.dataset.live);
  // A button must not move between the press and the release.
  if (turn !== asked || isPressed) return;
  stale.hidden = !error;
  stale.textContent = error ?? "";
  for (const [id, html] of Object.entries(sections ?? {})) redraw(document.getElementById(id), html);
}

async function follow() {
  if (!document.hidden) await refresh();
  setTimeout(follow, REFRESH);
}

function fields(form, button) {
  const body = new FormData(form);
  body.set("do", button.value);
  if ("selection" in form.dataset) {
    for (const seat of board.querySelectorAll(".seat:has([name=who]:checked)")) {
      for (const field of seat.querySelectorAll("input")) body.append(field.name, field.value);
    }
  }
  return body;
}

function close() {
  card.hidden = true;
  lastButton?.focus();
}

async function act(form, button, body) {
  const { html, error } = await ask(board.dataset.act, body);
  const isInCard = card.contains(form);
  if (!isInCard) lastButton = button;
  if (!error) answer.innerHTML = html;
  else if (isInCard) form.append(element("p", "error", error));
  else answer.replaceChildren(element("p", "error", error));
  if (!error && form.elements.why) form.elements.why.value = "";
  card.hidden = false;
  card.focus({ preventScroll: true });
  await refresh();
}

// Presses are sent in order. Only a repeat of one that is still unanswered is dropped.
board.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target: form, submitter: button } = event;
  const body = fields(form, button);
  const press = String(new URLSearchParams(body));
  if (unanswered.has(press) || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
  unanswered.add(press);
  queue = queue
    .then(() => act(form, button, body))
    .catch(reportError)
    .finally(() => unanswered.delete(press));
});

// The second half of a double click would call the breaking point twice.
board.addEventListener("click", (event) => event.detail > 1 && event.target.closest("button") && event.preventDefault());
board.addEventListener("pointerdown", () => (isPressed = true));
for (const kind of ["pointerup", "pointercancel"]) document.addEventListener(kind, () => (isPressed = false));
document.getElementById("dismiss").addEventListener("click", close);
card.addEventListener("keydown", ({ key }) => key === "Escape" && close());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
setTimeout(follow, REFRESH);
