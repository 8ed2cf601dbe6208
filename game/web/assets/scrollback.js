import { recall, remember, TAB } from "./kept.js";
import { harmless } from "./markup.js";
import { element } from "./server.js";

const KEPT = 3000;
const STORED = 1_500_000;
const SAVE_AFTER = 1000;
const box = document.getElementById("scrollback");
const newer = document.getElementById("newer");
// Each message is the game's HTML, or our own words and their class. `last` numbers the game's newest.
let { messages, last } = recall("play/scrollback", TAB) ?? { messages: [], last: 0 };
let following = true;
let saving = null;

export function seen() {
  save();
  return last;
}

export function hear(html, number) {
  if (number <= last) return;
  if (number > last + 1) note("Some lines from while you were away were too many to keep.", "prompt");
  last = number ?? last;
  add([html]);
}

export function note(words, className) {
  add([words, className]);
}

export function clear() {
  messages = [];
  saving = clearTimeout(saving);
  box.replaceChildren();
}

function add(message) {
  messages.push(message);
  messages.splice(0, messages.length - KEPT);
  saving ??= setTimeout(save, SAVE_AFTER);
  box.append(drawn(message));
  // Someone who has scrolled back to read is left where they are.
  if (!following) newer.hidden = false;
  else {
    while (box.childElementCount > KEPT) box.firstChild.remove();
    toEnd();
  }
}

function drawn([text, className]) {
  const message = element("div", className ?? "");
  message.append(...(className ? [text] : harmless(text)));
  return message;
}

function save() {
  if (!saving) return;
  saving = clearTimeout(saving);
  let room = STORED;
  const oldest = messages.findLastIndex(([text]) => (room -= text.length) < 0) + 1;
  remember("play/scrollback", { messages: messages.slice(oldest), last }, TAB);
}

export function toEnd() {
  following = true;
  box.scrollTop = box.scrollHeight;
  newer.hidden = true;
}

// Calls back with the width in characters, at once and whenever it changes.
export function watchWidth(changed) {
  const measure = () => {
    const ruler = element("span", "", "0".repeat(20));
    box.append(ruler);
    const padding = 2 * parseFloat(getComputedStyle(box).paddingLeft);
    changed(Math.floor((box.clientWidth - padding) / (ruler.getBoundingClientRect().width / 20)));
    ruler.remove();
    if (following) toEnd();
  };
  measure();
  new ResizeObserver(measure).observe(box);
}

let lastTop = 0;
box.addEventListener("scroll", () => {
  const atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 30;
  following = atEnd || (following && box.scrollTop >= lastTop);
  lastTop = box.scrollTop;
  if (following) newer.hidden = true;
});
newer.addEventListener("click", toEnd);
window.addEventListener("pagehide", save);
box.append(...messages.map(drawn));
