// Asking our own server. The answer is JSON, and holds `error` if it is no.
export async function ask(url, fields) {
  const token = document.querySelector("meta[name=csrf-token]").content;
  const sending = fields ? { method: "POST", body: new URLSearchParams(fields), headers: { "X-CSRFToken": token } } : {};
  let response;
  try {
    response = await fetch(url, sending);
    return await response.json();
  } catch {
    if (response?.status === 403) return { error: "This page has gone stale. Load it again.", stale: true };
    return { error: "The game is not answering. It may be restarting.", passing: true };
  }
}

export function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}
