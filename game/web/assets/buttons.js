document.querySelector("[data-print]")?.addEventListener("click", () => window.print());

document.querySelector("[data-copy]")?.addEventListener("click", async ({ target }) => {
  const field = document.getElementById(target.dataset.copy);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    target.textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from pages without TLS.
    target.textContent = "Selected: now copy it";
  }
});
