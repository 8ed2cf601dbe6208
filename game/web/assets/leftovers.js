// The words that a closed tab had not sent are offered to the next one that opens.
import { recall, remember, TAB } from "./kept.js";
import { newToken } from "./server.js";

const KEY = "play/left";
const tab = recall("play/tab", TAB) ?? newToken();
remember("play/tab", tab, TAB);

function leave(words) {
  const { [tab]: _, ...others } = recall(KEY) ?? {};
  remember(KEY, words && (words.draft || words.lines.length) ? { ...others, [tab]: words } : others);
}

// `unsent` gives this tab's draft and lines. A phone may end a hidden tab without warning.
export function keep(unsent) {
  window.addEventListener("pagehide", () => leave(unsent()));
  document.addEventListener("visibilitychange", () => leave(document.hidden && unsent()));
}

export function take() {
  leave();
  const found = Object.values(recall(KEY) ?? {});
  remember(KEY, null);
  return found;
}
