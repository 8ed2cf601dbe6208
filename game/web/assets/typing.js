// The input: history, several lines, and keeping passwords out of sight.
import { recall, remember, TAB } from "./kept.js";

const KEPT = 200;
const WITH_PASSWORD = /^\s*[@+/&]*(connect|conn|con|co|create|cre|cr|password|userpassword)\s/i;
const input = document.getElementById("input");
const history = recall("play/history") ?? [];
let position = history.length;
let unsent = "";

export function shown(line) {
  return line.replace(new RegExp(`${WITH_PASSWORD.source}.*`, "is"), "$1 ********");
}

export const hasPassword = (line) => WITH_PASSWORD.test(line);

export function clear() {
  position = history.length = 0;
  unsent = "";
  fill("");
}

function fill(text) {
  input.value = text;
  fit();
}

export function draft() {
  const text = position === history.length ? input.value : unsent;
  return hasPassword(text) ? "" : text;
}

// Into the box if that is empty, or else where Up finds it.
export function inherit(text) {
  if (!input.value) return fill(text);
  history.push(text);
  position = history.length;
  remember("play/history", history);
}

function fit() {
  remember("play/draft", draft() || null, TAB);
  input.style.height = "auto";
  if (input.value) input.style.height = `${input.scrollHeight + 2}px`;
}

function browse(step) {
  if (position === history.length) unsent = input.value;
  position = Math.max(0, Math.min(history.length, position + step));
  fill(history[position] ?? unsent);
}

// In a pose of several lines the arrows move the caret, until it reaches the end.
function atEdge(step) {
  const isOneLine = input.scrollHeight < 2 * parseFloat(getComputedStyle(input).lineHeight);
  return isOneLine || input.value === history[position] || input.selectionStart === (step < 0 ? 0 : input.value.length);
}

// `send` says whether the line went. One that did not stays in the box.
export function onLine(send) {
  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    const line = input.value.trim();
    input.focus();
    if (!send(line)) return;
    // What was being written before an old line was recalled comes back.
    const displaced = position < history.length ? unsent : "";
    if (line && line !== history.at(-1) && !WITH_PASSWORD.test(line)) history.push(line);
    history.splice(0, history.length - KEPT);
    remember("play/history", history);
    position = history.length;
    fill(displaced);
  });
}

fill(recall("play/draft", TAB) ?? "");
input.addEventListener("input", () => {
  // A recalled line that is changed is a new one. What it would displace can still be recalled.
  if (position < history.length && unsent && !hasPassword(unsent)) {
    history.push(unsent);
    remember("play/history", history);
  }
  [position, unsent] = [history.length, ""];
  fit();
});
document.getElementById("older").addEventListener("click", () => browse(-1));
document.getElementById("later").addEventListener("click", () => browse(1));
document.getElementById("new-line").addEventListener("click", () => {
  input.setRangeText("\n", input.selectionStart, input.selectionEnd, "end");
  input.focus();
  input.dispatchEvent(new Event("input"));
});
input.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (event.shiftKey || event.isComposing) return;
  if (event.key === "Enter") input.form.requestSubmit();
  else if (step && atEdge(step)) browse(step);
  else return;
  event.preventDefault();
});
