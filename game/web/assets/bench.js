// The builder's bench: an editor with numbered lines, checked as it is typed.
import { recall, remember } from "./kept.js";
import { ask, element } from "./server.js";

const PAUSE = 600;
const POLL = 400;
const find = (id) => document.getElementById(id);
const [bench, source, gutter, verdict, outcome, findings, running] = [
  "bench", "source", "gutter", "verdict", "outcome", "findings", "running",
].map(find);
const draft = `bench/${bench.dataset.draft}`;
let saved = source.value;
let isKept = true;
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

function send(url, more = {}) {
  const form = new FormData(bench);
  for (const [name, value] of Object.entries(more)) form.set(name, value);
  return ask(url, form);
}

async function check() {
  const turn = ++asked;
  const answer = await send(bench.dataset.check);
  if (turn === asked) report(answer);
}

function keepDraft() {
  isKept = remember(draft, source.value === saved ? null : source.value);
}

source.addEventListener("input", () => {
  number();
  keepDraft();
  asked++;
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE);
});
source.addEventListener("scroll", () => (gutter.scrollTop = source.scrollTop));

function relist({ lists }) {
  if (!lists) return;
  const chosen = find("shelf").value;
  find("lists").innerHTML = lists;
  find("shelf").value = chosen;
}

// What came of a save has a place of its own, so that typing meanwhile cannot hide it.
async function change(url, more) {
  const text = source.value;
  const answer = await send(url, more);
  if (answer.faults?.length && text === source.value) report(answer);
  const refusal = answer.error ?? (answer.faults?.length ? `Nothing was saved. Line ${answer.faults[0].line}: ${answer.faults[0].cause}` : "");
  outcome.replaceChildren(element("p", refusal ? "error" : "good", refusal || answer.words));
  relist(answer);
  return answer;
}

function offer(label, onclick) {
  outcome.append(Object.assign(element("button", "", label), { type: "button", onclick }));
}

async function store(more) {
  const text = source.value;
  const { entry, replaceable } = await change(find("save").dataset.url, more);
  if (replaceable) offer("Replace it anyway", () => store({ replace: "yes" }));
  if (!entry) return;
  saved = text;
  find("restored").hidden = true;
  keepDraft();
  offer("Undo this save", async () => {
    if ((await change(bench.dataset.undo, { entry })).words) saved = null;
    keepDraft();
  });
}

function show({ html, faults, error }) {
  if (faults?.length) report({ faults });
  if (html) findings.innerHTML = html;
  else findings.replaceChildren(element("p", "card error", error ?? "Mend the mistakes in the text first."));
}

async function run(more) {
  if (!running.hidden) return;
  running.hidden = false;
  findings.replaceChildren();
  let answer = await send(find("simulate").dataset.url, more);
  while (answer.share !== undefined) {
    running.querySelector("progress").value = answer.share;
    await new Promise((resume) => setTimeout(resume, POLL));
    answer = await ask(bench.dataset.progress, {});
  }
  running.hidden = true;
  show(answer);
}

find("save").addEventListener("click", () => store());
find("try").addEventListener("click", async ({ target }) => show(await send(target.dataset.url)));
find("tune").addEventListener("click", () => run({ tune: "yes" }));
find("cancel").addEventListener("click", () => ask(bench.dataset.progress, { cancel: "yes" }));
find("discard").addEventListener("click", () => {
  source.value = source.defaultValue;
  find("restored").hidden = true;
  source.dispatchEvent(new Event("input"));
});
bench.addEventListener("submit", (event) => {
  event.preventDefault();
  const keeping = document.activeElement.closest(".keeping");
  keeping ? keeping.querySelector("button").click() : run();
});
findings.addEventListener("click", async ({ target }) => {
  const candidate = target.dataset.keep;
  if (!candidate) return;
  const answer = await ask(bench.dataset.keep, { candidate, name: find(`kept-${candidate}`).value });
  Object.assign(target.parentNode.nextElementSibling, { className: answer.error ? "error" : "good", textContent: answer.error ?? answer.words });
  relist(answer);
});

window.addEventListener("beforeunload", (event) => source.value !== saved && !isKept && event.preventDefault());
const unsaved = recall(draft);
if (unsaved && unsaved !== saved) {
  source.value = unsaved;
  find("restored").hidden = false;
  check();
}
number();
