// The web client: Evennia's websocket, joined to the scrollback, the input and the panels.
import { Connection } from "./connection.js";
import { harmless } from "./markup.js";
import * as panels from "./panels.js";
import * as scrollback from "./scrollback.js";
import * as typing from "./typing.js";

const REFRESH = 20_000;
const state = document.getElementById("link-state");
const reconnect = document.getElementById("reconnect");
const entrance = document.getElementById("entrance");
let width = 78;
let needsWidth = true;
let asking = null;

const connection = new Connection(document.getElementById("terminal").dataset.socket, {
  opened() {
    state.textContent = "";
    reconnect.hidden = true;
    needsWidth = true;
    askForPanels();
  },
  closed(words) {
    state.textContent = words;
    reconnect.hidden = false;
  },
  received(kind, args, kwargs) {
    if (kind === "text" || kind === "prompt") {
      scrollback.print(harmless(args[0]));
      if (!["say", "pose", "whisper"].includes(kwargs.type)) askForPanels();
    } else if (kind === "changeling_panels") {
      panels.draw(kwargs.html);
      if (entrance && kwargs.account && !entrance.hidden) welcome();
    }
  },
});

// The server answers a burst of these as one, and drops clients that send too fast.
function askForPanels() {
  asking ??= setTimeout(() => {
    asking = null;
    if (needsWidth) needsWidth = !connection.send("client_options", [], { screenwidth: width });
    connection.send("changeling_panels");
  }, 100);
}

// After a typed `connect`, the menu must show the account's pages.
async function welcome() {
  entrance.hidden = true;
  needsWidth = true;
  askForPanels();
  const response = await fetch(location.href);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of ["header nav", "meta[name=csrf-token]"]) document.querySelector(part).replaceWith(page.querySelector(part));
}

function send(line) {
  if (!connection.send("text", [line])) return false;
  scrollback.toEnd();
  if (line) scrollback.print([`> ${typing.shown(line)}`], "echo");
  return true;
}

typing.onLine(send);
panels.onCommand(send);
scrollback.watchWidth((columns) => {
  needsWidth ||= columns !== width;
  width = columns;
  if (needsWidth) askForPanels();
});
reconnect.addEventListener("click", () => connection.open());
setInterval(() => document.hidden || askForPanels(), REFRESH);

// Leaving this page would hang up, so the others open beside it.
document.querySelector("header").addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (link && link.pathname !== location.pathname && (!entrance || entrance.hidden)) link.target = "_blank";
});

if (matchMedia("(pointer: fine)").matches) (entrance?.querySelector("[name=name]") ?? document.getElementById("input")).focus();
connection.open();
