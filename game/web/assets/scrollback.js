import { element } from "./server.js";

const KEPT = 3000;
const box = document.getElementById("scrollback");
const newer = document.getElementById("newer");
let following = true;

export function toEnd() {
  following = true;
  box.scrollTop = box.scrollHeight;
  newer.hidden = true;
}

export function print(parts, className = "") {
  const message = element("div", className);
  message.append(...parts);
  box.append(message);
  // Someone who has scrolled back to read is left where they are.
  if (!following) newer.hidden = false;
  else {
    while (box.childElementCount > KEPT) box.firstChild.remove();
    toEnd();
  }
}

// Calls back with the width in characters, at once and whenever it changes.
export function watchWidth(changed) {
  new ResizeObserver(() => {
    const ruler = element("span", "", "0".repeat(20));
    box.append(ruler);
    const padding = 2 * parseFloat(getComputedStyle(box).paddingLeft);
    changed(Math.floor((box.clientWidth - padding) / (ruler.getBoundingClientRect().width / 20)));
    ruler.remove();
    if (following) toEnd();
  }).observe(box);
}

let lastTop = 0;
box.addEventListener("scroll", () => {
  const atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 30;
  following = atEnd || (following && box.scrollTop >= lastTop);
  lastTop = box.scrollTop;
  if (following) newer.hidden = true;
});
newer.addEventListener("click", toEnd);
