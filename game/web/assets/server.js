// Asking our own server. The answer is JSON, and holds `error` if it is no.
const PATIENCE = 40_000;

export async function ask(url, fields, patience = PATIENCE) {
  const token = document.querySelector("meta[name=csrf-token]").content;
  const sending = fields ? { method: "POST", body: new URLSearchParams(fields), headers: { "X-CSRFToken": token } } : {};
  let response;
  try {
    response = await fetch(url, { ...sending, signal: AbortSignal.timeout(patience) });
    return { ...(await response.json()), isBarred: response.status === 403 };
  } catch {
    if (response?.status === 403) return { error: "This page has gone stale. Load it again.", stale: true };
    return { error: "The game is not answering. It may be restarting.", passing: true };
  }
}

export function newToken() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A press whose answer is lost is sent again. The server knows it by its token, and does it once.
export async function press(url, fields, waiting) {
  const body = new URLSearchParams(fields);
  body.set("press", newToken());
  const began = Date.now();
  for (let wait = 500; ; wait = Math.min(2 * wait, 5000)) {
    const answer = await ask(url, body);
    if (!answer.passing) return answer;
    waiting("No answer yet. Asking again; it will not be done twice.");
    await new Promise((resume) => setTimeout(resume, wait));
    body.set("waited", Math.ceil((Date.now() - began) / 1000));
  }
}

export function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}
