// The web client: Evennia's websocket, joined to the scrollback, the input and the panels.
import { Connection } from "./connection.js";
import { atLogout, belongTo } from "./kept.js";
import * as leftovers from "./leftovers.js";
import * as outbox from "./outbox.js";
import * as panels from "./panels.js";
import * as scrollback from "./scrollback.js";
import * as typing from "./typing.js";

const CLOCKS = 60_000;
const state = document.getElementById("link-state");
const reconnect = document.getElementById("reconnect");
const entrance = document.getElementById("entrance");
let width = 78;
let needsWidth = true;
let asking = null;

const connection = new Connection(document.getElementById("terminal").dataset.socket, {
  seen: scrollback.seen,
  width: () => width,
  copied: outbox.clear,
  opened(heard) {
    state.textContent = "";
    reconnect.hidden = true;
    needsWidth = true;
    outbox.resume(heard);
    askForPanels();
  },
  closed(words) {
    state.textContent = words;
    reconnect.hidden = false;
    panels.setLive(false);
  },
  received(kind, args, kwargs, number) {
    if (kind === "text" || kind === "prompt") {
      scrollback.hear(args[0], number);
      // The rules push the panels that they change. Anything else may be a move, a login or a reload.
      if (!["say", "pose", "whisper", "emit", "ooc", "changeling"].includes(kwargs.type)) askForPanels();
    } else if (kind === "changeling_heard") {
      outbox.heard(args[0]);
    } else if (kind === "changeling_panels") {
      panels.draw(kwargs.html);
      panels.setLive(true);
      if (entrance && kwargs.account && !entrance.hidden) welcome(kwargs.account);
    }
  },
});

// The server answers a burst of these as one, and drops clients that send too fast.
function askForPanels() {
  asking ??= setTimeout(() => {
    asking = null;
    if (needsWidth) needsWidth = !connection.send("client_options", [], { screenwidth: width });
    connection.send("changeling_panels", [], panels.chosen());
  }, 100);
}

// After a typed `connect`, the menu must show the account's pages.
async function welcome(account) {
  entrance.hidden = true;
  needsWidth = true;
  askForPanels();
  const response = await fetch(location.href);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of ["header nav", "meta[name=csrf-token]"]) document.querySelector(part).replaceWith(page.querySelector(part));
  belongTo(account);
}

function send(line) {
  if (connection.isOver) return false;
  scrollback.toEnd();
  outbox.add(line);
  return true;
}

outbox.start(connection, (line) => line && scrollback.note(`> ${typing.shown(line)}`, "echo"));
atLogout(() => {
  for (const part of [scrollback, typing, outbox]) part.clear();
  panels.draw("");
  document.querySelector("header nav").replaceChildren(Object.assign(document.createElement("a"), { href: location.pathname, textContent: "Log in" }));
});
for (const { draft, lines } of leftovers.take()) {
  if (draft) typing.inherit(draft);
  lines.forEach(outbox.inherit);
}
leftovers.keep(() => ({ draft: typing.draft(), lines: outbox.unsent() }));
panels.onChoice(askForPanels);
typing.onLine(send);
panels.onCommand(send);
scrollback.watchWidth((columns) => {
  needsWidth ||= columns !== width;
  width = columns;
  if (needsWidth) askForPanels();
});
reconnect.addEventListener("click", () => connection.open());
setInterval(() => !document.hidden && panels.hasClocks() && askForPanels(), CLOCKS);

// Leaving this page for long would hang up, so the others open beside it.
document.body.addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (link && link.pathname !== location.pathname && (!entrance || entrance.hidden)) link.target = "_blank";
});

if (matchMedia("(pointer: fine)").matches) (entrance?.querySelector("[name=name]") ?? document.getElementById("input")).focus();
connection.open();
