// Evennia's HTML, rebuilt from what we know to be harmless: text, breaks, colours and links.
const NAMED = [
  "#8b948c", "#f08a7c", "#7cc487", "#d2b56a", "#8fa8f0", "#d294d8", "#7cc7c0", "#d9dccf",
  "#9aa59b", "#ff9d8f", "#9be8a4", "#f2d780", "#a9bfff", "#f2b0f7", "#9ceee6", "#ffffff",
];
const BACKGROUNDS = ["#000000", "#6e1c16", "#17501f", "#55480e", "#1b2a70", "#5c1c63", "#10504d", "#c0c0c0"];
const COMMAND_LINK = /^Evennia\.msg\("text",\["(.*)"\],\{\}\);/s;

function xterm(number) {
  if (number >= 232) return Array(3).fill(8 + 10 * (number - 232));
  return [36, 6, 1].map((place) => Math.floor((number - 16) / place) % 6).map((step) => step && 55 + 40 * step);
}

const brightness = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;

function paint(span, source) {
  const number = (kind) => Number(source.className.match(`(?:^| )${kind}-(\\d+)`)?.[1] ?? NaN);
  const [ink, ground] = [number("color"), number("bgcolor")];
  if (ground >= 0) span.style.backgroundColor = ground < 16 ? BACKGROUNDS[ground % 8] : `rgb(${xterm(ground)})`;
  if (ink < 16) span.style.color = ground > 0 && ink % 8 === 0 ? "#000000" : NAMED[ink];
  if (ink >= 16) {
    // Dark colours are lifted until they can be read on our own ground.
    const lift = ground >= 0 ? 0 : Math.max(0, 130 - brightness(xterm(ink)));
    span.style.color = `rgb(${xterm(ink).map((part) => Math.min(255, part + lift))})`;
  }
  for (const property of ["color", "backgroundColor"]) span.style[property] ||= source.style[property];
  if (source.classList.contains("underline")) span.className = "underline";
}

function rebuilt(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeName === "BR") return "\n";
  if (!(node instanceof HTMLElement) || ["SCRIPT", "STYLE"].includes(node.nodeName)) return "";
  const command = node.nodeName === "A" && node.getAttribute("onclick")?.match(COMMAND_LINK)?.[1];
  const address = node.nodeName === "A" && node.getAttribute("href")?.match(/^https?:\/\/.*/)?.[0];
  const copy = document.createElement(command ? "button" : address ? "a" : "span");
  if (command) copy.dataset.command = copy.title = command.replaceAll('\\"', '"');
  else if (address) Object.assign(copy, { href: address, target: "_blank", rel: "noopener noreferrer" });
  else paint(copy, node);
  copy.append(...[...node.childNodes].map(rebuilt));
  return copy;
}

export function harmless(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.childNodes].map(rebuilt);
}
