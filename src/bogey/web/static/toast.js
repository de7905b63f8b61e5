/** Short messages that come and go. */

import { all, element, one } from "./dom.js";

const SHOWN_MS = { good: 3500, warn: 7000, bad: 9000 };

/**
 * @param {string} text
 * @param {"good" | "warn" | "bad"} [tone]
 */
export function toast(text, tone = "good") {
  const note = element("p", `toast notice ${tone}`, text);
  const toasts = one(".toasts");
  all(".toast", toasts).find((twin) => twin.textContent === text)?.remove();
  note.addEventListener("click", () => note.remove());
  toasts.append(note);
  // Whatever was put on top last lies over an open dialog.
  if (toasts.popover && document.querySelector("dialog[open]")) {
    toasts.hidePopover();
    toasts.showPopover();
  }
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

/** The server's refusals start in lower case, so that they can follow a place. */
export function sentence(/** @type {string} */ text) {
  return text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}
