// Redrawing part of a page in place, so that focus, half-typed words and ticks survive.
// The HTML comes from our own templates, which escape it.
import { Idiomorph } from "./idiomorph.js";

// Chromium's tab crashes if this moves the datalist of a field that is being typed in.
delete Element.prototype.moveBefore;

const USERS_OWN = { INPUT: ["value", "checked"], TEXTAREA: ["value"], OPTION: ["selected"], DETAILS: ["open"] };

const callbacks = {
  beforeAttributeUpdated: (name, node) => !USERS_OWN[node.nodeName]?.includes(name),
  beforeNodeMorphed(old, fresh) {
    if (!["INPUT", "TEXTAREA"].includes(old.nodeName) || old.defaultValue === fresh.defaultValue) return;
    const isBeingTyped = old === document.activeElement && old.value !== old.defaultValue;
    old.defaultValue = fresh.defaultValue;
    if (!isBeingTyped) old.value = fresh.defaultValue;
  },
};

export function redraw(container, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  // A button that now does something else is a new button, and must not inherit the focus.
  const seen = new Map();
  for (const button of template.content.querySelectorAll("button:not([id])")) {
    const meaning = button.dataset.command ?? button.value;
    seen.set(meaning, (seen.get(meaning) ?? 0) + 1);
    button.id = `${container.id}-${encodeURIComponent(meaning)}-${seen.get(meaning)}`;
  }
  Idiomorph.morph(container, [...template.content.childNodes], { morphStyle: "innerHTML", callbacks });
}
