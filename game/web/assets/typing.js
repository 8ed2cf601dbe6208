// The input: history, several lines, and keeping passwords out of sight.
const KEPT = 200;
const WITH_PASSWORD = /^\s*[@+/&]*(connect|conn|con|co|create|cre|cr|password|userpassword)\s/i;
const input = document.getElementById("input");
const history = [];
let position = 0;
let unsent = "";

export function shown(line) {
  return line.replace(new RegExp(`${WITH_PASSWORD.source}.*`, "is"), "$1 ********");
}

function fill(text) {
  input.value = text;
  fit();
}

function fit() {
  input.style.height = "auto";
  if (input.value) input.style.height = `${input.scrollHeight + 2}px`;
}

function recall(step) {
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
    if (line && line !== history.at(-1) && !WITH_PASSWORD.test(line)) history.push(line);
    history.splice(0, history.length - KEPT);
    position = history.length;
    fill("");
  });
}

input.addEventListener("input", fit);
input.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (event.shiftKey || event.isComposing) return;
  if (event.key === "Enter") input.form.requestSubmit();
  else if (step && atEdge(step)) recall(step);
  else return;
  event.preventDefault();
});
