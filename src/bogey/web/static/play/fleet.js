// The row of the side's units: which is selected, and what each has been told.

import { all, one } from "../dom.js";

/** @type {Map<string | undefined, HTMLElement>} */
let buttons = new Map();
/** @type {HTMLElement | undefined} */
let pressed;

/** @param {import("./editor.js").EditorUpdate} shown */
export function showFleet({ whole, states, focus }) {
  if (whole) buttons = new Map(all(".fleet button").map((each) => [each.dataset.unit, each]));
  for (const [name, words] of Object.entries(states)) {
    const button = buttons.get(name);
    if (button) one(".state", button).textContent = words;
  }
  pressed?.setAttribute("aria-pressed", "false");
  pressed = buttons.get(focus.unit);
  pressed?.setAttribute("aria-pressed", "true");
}
