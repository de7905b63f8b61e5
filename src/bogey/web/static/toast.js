/** Short messages that come and go. */

const SHOWN_MS = { good: 3500, warn: 7000, bad: 9000 };

/**
 * @param {string} text
 * @param {"good" | "warn" | "bad"} [tone]
 */
export function toast(text, tone = "good") {
  const note = document.createElement("p");
  note.className = `toast notice ${tone}`;
  note.textContent = text;
  note.addEventListener("click", () => note.remove());
  document.querySelector(".toasts")?.append(note);
  setTimeout(() => note.remove(), SHOWN_MS[tone]);
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function complain(error) {
  toast(reason(error), "bad");
}
