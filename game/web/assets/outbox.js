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

// A line has its number once it has been sent. One that is in doubt holds up no other.
const next = () => lines.find(({ number }) => number) ?? lines.find(({ isInDoubt }) => !isInDoubt);

export function add(text) {
  lines.push({ text, at: Date.now() });
  if (next() === lines.at(-1)) send();
  else draw();
}

export function heard(number) {
  const line = next();
  if (!(line?.number <= number)) return;
  lines.splice(lines.indexOf(line), 1);
  delivered(line.text);
  send();
}

// A Portal that has restarted cannot say whether a line that was on its way arrived, so its writer decides.
export function resume(last) {
  count = Math.max(count, last);
  if (last === null && next()?.number) Object.assign(next(), { isInDoubt: true, number: undefined });
  if (next()?.number <= last) heard(last);
  else send();
}

export function unsent() {
  return lines.map(({ text }) => text).filter((text) => !hasPassword(text));
}

export function inherit(text) {
  lines.push({ text, isInDoubt: true });
  draw();
}

export function clear() {
  lines = [];
  draw();
}

function send() {
  clearTimeout(timer);
  const line = next();
  if (line && connection.isUp) {
    connection.send("changeling_line", [(line.number ??= ++count), line.text]);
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
    const item = element("li", Date.now() - line.at < 100 ? "new" : "");
    item.append(element("b", "", line.isInDoubt ? "This may not have arrived:" : "Sending:"), element("span", "", shown(line.text)));
    if (line.isInDoubt) item.append(button("Send it again", () => (line.isInDoubt = false)));
    if (!line.number) item.append(button("Discard", () => lines.splice(lines.indexOf(line), 1)));
    return item;
  }));
}
