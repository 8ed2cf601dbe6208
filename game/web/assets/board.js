// The storyteller's board: it follows the game, and sends each button to the server.
import { redraw } from "./redraw.js";
import { ask, element, press } from "./server.js";

// The least time between two drawings of a busy room, and the most while a fight's clock is shown.
const [PAUSE, CLOCKS] = [2500, 60_000];
const board = document.getElementById("board");
const card = document.getElementById("answer-card");
const answer = document.getElementById("answer");
const stale = document.getElementById("stale");
const unanswered = new Set();
let ticket = board.dataset.ticket;
let drawnAt = Date.now();
let asked = 0;
let isPressed = false;
let queue = Promise.resolve();
let lastButton = null;

async function refresh() {
  const turn = ++asked;
  const { sections, error, isBarred, ticket: next } = await ask(board.dataset.live);
  // A button must not move between the press and the release.
  if (turn !== asked || isPressed) return;
  [ticket, drawnAt] = [next, Date.now()];
  stale.hidden = !error;
  stale.textContent = error ?? "";
  // Their loan has ended, or they have logged out.
  for (const part of board.querySelectorAll("#scene, .desk")) Object.assign(part, { hidden: Boolean(isBarred), inert: Boolean(error) });
  for (const [id, html] of Object.entries(sections ?? {})) redraw(document.getElementById(id), html);
}

// If the wait cannot be had, as behind a proxy that hides it, this comes to asking after every pause.
async function follow() {
  for (;;) {
    const waitedWith = ticket;
    const { changed = true } = waitedWith && !document.hidden ? await ask(waitedWith, null, 60_000) : {};
    const hasClocks = board.querySelector(".fight") && Date.now() - drawnAt > CLOCKS;
    if (ticket !== waitedWith || !(changed || hasClocks)) continue;
    if (!document.hidden) await refresh();
    await new Promise((resume) => setTimeout(resume, PAUSE));
  }
}

function fields(form, button) {
  const body = new FormData(form);
  body.set("do", button.value);
  if ("selection" in form.dataset) {
    for (const seat of board.querySelectorAll(".seat:has([name=who]:checked)")) {
      for (const field of seat.querySelectorAll("input, select")) body.append(field.name, field.value);
    }
  }
  return body;
}

// What was sent is emptied, so that it cannot go with the next. Anything typed since then stays.
function spend(form, body) {
  const own = "selection" in form.dataset ? board.querySelectorAll(`.seat [name^=${form.dataset.selection || "none"}]`) : [];
  for (const field of [...form.querySelectorAll("input, textarea"), ...own]) {
    if (field.value === body.get(field.name)) field.value = "";
  }
}

function close() {
  card.hidden = true;
  lastButton?.focus();
}

async function act(form, button, body) {
  const { html, error } = await press(board.dataset.act, body, (words) => {
    answer.replaceChildren(element("p", "prompt", words));
    card.hidden = false;
  });
  const isInCard = card.contains(form);
  if (!isInCard) lastButton = button;
  if (!error) answer.innerHTML = html;
  else if (isInCard) form.append(element("p", "error", error));
  else answer.replaceChildren(element("p", "error", error));
  if (!error && "spends" in button.dataset) spend(form, body);
  card.hidden = false;
  card.focus({ preventScroll: true });
  await refresh();
}

// Presses are sent in order. Only a repeat of one that is still unanswered is dropped.
board.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target: form, submitter: button } = event;
  const body = fields(form, button);
  const asking = String(new URLSearchParams(body));
  if (unanswered.has(asking) || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
  unanswered.add(asking);
  queue = queue
    .then(() => act(form, button, body))
    .catch(reportError)
    .finally(() => unanswered.delete(asking));
});

// The second half of a double click would call the breaking point twice.
board.addEventListener("click", (event) => event.detail > 1 && event.target.closest("button") && event.preventDefault());
board.addEventListener("pointerdown", () => (isPressed = true));
for (const kind of ["pointerup", "pointercancel"]) document.addEventListener(kind, () => (isPressed = false));
document.getElementById("dismiss").addEventListener("click", close);
card.addEventListener("keydown", ({ key }) => key === "Escape" && close());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
follow();
