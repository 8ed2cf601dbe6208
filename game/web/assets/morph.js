// Redrawing part of a page in place, so that focus, half-typed words and ticks survive.
// The HTML comes from our own templates, which escape it.
export function morph(container, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  mergeChildren(container, template.content);
}

// A button that now does something else is a new button, and must not inherit the focus.
function identity(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const meaning = node.nodeName === "BUTTON" ? (node.dataset.command ?? node.value) : "";
  return `${node.nodeName} ${node.getAttribute("id") ?? ""} ${meaning}`;
}

function mergeChildren(old, fresh) {
  const unused = new Map();
  for (const child of old.childNodes) {
    if (!unused.get(identity(child))?.push(child)) unused.set(identity(child), [child]);
  }
  const merged = [...fresh.childNodes].map((child) => {
    const match = unused.get(identity(child))?.shift();
    return match ? merge(match, child) : child;
  });
  for (const stale of [...unused.values()].flat()) stale.remove();
  // Moving a node would take its focus, so the others are moved around it.
  let next = old.firstChild;
  for (const node of merged) {
    if (node !== next && node.parentNode === old && node.contains(document.activeElement)) next = node;
    if (node === next) next = node.nextSibling;
    else old.insertBefore(node, next);
  }
}

function merge(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  const isUntouched = old !== document.activeElement || old.value === old.defaultValue;
  if (old.nodeName === "INPUT" && old.defaultValue !== fresh.defaultValue && isUntouched) old.value = fresh.defaultValue;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  mergeChildren(old, fresh);
  return old;
}
