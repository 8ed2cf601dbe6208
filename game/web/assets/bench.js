// The builder's bench: an editor with numbered lines, checked as it is typed.
import { ask, element } from "./server.js";

const PAUSE = 600;
const [bench, source, gutter, verdict, findings, save, simulate] = [
  "bench", "source", "gutter", "verdict", "findings", "save", "simulate",
].map((id) => document.getElementById(id));
let saved = source.value;
let asked = 0;
let timer;

function number(faults = []) {
  const faulty = new Set(faults.map(({ line }) => line));
  const lines = source.value.split("\n").map((_, at) => element("div", faulty.has(at + 1) ? "faulty" : "", at + 1));
  gutter.replaceChildren(...lines);
  gutter.scrollTop = source.scrollTop;
}

function goTo(line) {
  const lines = source.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  source.focus();
  source.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  source.scrollTop = (line - 4) * parseFloat(getComputedStyle(source).lineHeight);
}

function report({ faults = [], words, error }) {
  number(faults);
  const mistakes = faults.map(({ line, cause }) => {
    const button = Object.assign(element("button", "small", `Line ${line}`), { type: "button", onclick: () => goTo(line) });
    const mistake = element("p", "error", cause);
    mistake.prepend(button);
    return mistake;
  });
  verdict.replaceChildren(...mistakes, element("p", error ? "error" : "good", error ?? words));
}

async function submit(url, more = {}) {
  clearTimeout(timer);
  const turn = ++asked;
  const form = new FormData(bench);
  for (const [name, value] of Object.entries(more)) form.set(name, value);
  const answer = await ask(url, form);
  if (turn === asked) report(answer);
  return answer;
}

source.addEventListener("input", () => {
  number();
  clearTimeout(timer);
  timer = setTimeout(() => submit(bench.dataset.check), PAUSE);
});
source.addEventListener("scroll", () => (gutter.scrollTop = source.scrollTop));

function offer(label, onclick) {
  verdict.append(Object.assign(element("button", "", label), { type: "button", onclick }));
}

async function store(more) {
  const text = source.value;
  const { entry, replaceable } = await submit(save.dataset.url, more);
  if (replaceable) offer("Replace it anyway", () => store({ replace: "yes" }));
  if (!entry) return;
  saved = text;
  offer("Undo this save", async () => {
    if ((await submit(bench.dataset.undo, { entry })).words) saved = null;
  });
}

save.addEventListener("click", () => store());

bench.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (simulate.hasAttribute("aria-busy")) return;
  simulate.setAttribute("aria-busy", "true");
  findings.replaceChildren(element("p", "card quiet", "Playing the fights..."));
  const { html, faults, error } = await ask(simulate.dataset.url, new FormData(bench));
  simulate.removeAttribute("aria-busy");
  if (faults?.length) report({ faults });
  if (html) findings.innerHTML = html;
  else findings.replaceChildren(element("p", "card error", error ?? "Mend the mistakes in the NPC first."));
});

window.addEventListener("beforeunload", (event) => source.value !== saved && event.preventDefault());
number();
