// Lines that the game has yet to acknowledge. They go one at a time, in order, until it has.
import { recall, remember, TAB } from "./kept.js";
import { element } from "./server.js";
import { hasPassword, shown } from "./typing.js";

const RESEND = 3000;
const list = document.getElementById("pending");
let { count, lines } = recall("play/outbox", TAB) ?? { count: 0, lines: [] };
let connection, delivered, timer;

export function start(link, onDelivered) {
  [connection, delivered] = [link, onDelivered];
  draw();
}

export function add(text) {
  lines.push({ number: ++count, text });
  if (lines.length === 1) send();
  else draw();
}

export function heard(number) {
  if (!lines.length || lines[0].number > number) return;
  delivered(lines.shift().text);
  send();
}

// A Portal that has restarted cannot say whether a line that was on its way arrived, so its writer decides.
export function resume(last) {
  if (last === null && lines[0]?.isSent) lines[0].isInDoubt = true;
  if (lines[0]?.number <= last) heard(last);
  else send();
}

export function clear() {
  lines = [];
  draw();
}

function send() {
  clearTimeout(timer);
  const [line] = lines;
  if (line && !line.isInDoubt && connection.send("changeling_line", [line.number, line.text])) {
    line.isSent = true;
    // The game may be reloading, and a ping tells that from a dead line.
    timer = setTimeout(() => (connection.ping(), send()), RESEND);
  }
  draw();
}

function button(label, act) {
  return Object.assign(element("button", "small", label), { type: "button", onclick: () => (act(), send()) });
}

function draw() {
  const kept = lines.filter(({ text }) => !hasPassword(text));
  remember("play/outbox", { count, lines: kept }, TAB);
  list.replaceChildren(...lines.map((line) => {
    const item = element("li");
    item.append(element("b", "", line.isInDoubt ? "This may not have arrived:" : "Sending:"), element("span", "", shown(line.text)));
    if (line.isInDoubt) item.append(button("Send it again", () => (line.isInDoubt = false)));
    if (line.isInDoubt || !line.isSent) item.append(button("Discard", () => lines.splice(lines.indexOf(line), 1)));
    return item;
  }));
}
