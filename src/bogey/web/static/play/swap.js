// Redrawing a panel without getting in the way of whoever is using it.

import { all, isField, on, one } from "../dom.js";
import { morph } from "../morph.js";

const LONGEST_PRESS_MS = 600;
const AFTER_A_FRAME_MS = 30;
let press = Promise.resolve();
let endPress = () => {};

on("pointerdown", "button", () => {
  endPress();
  press = new Promise((resolve) => {
    endPress = resolve;
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
});
for (const type of ["click", "pointercancel"]) addEventListener(type, () => endPress());

/** Wait for a press to end. A button that is replaced under the finger loses its click. */
export function handsOff() {
  return press;
}

/** @param {number} [ms] How much longer to wait. @returns {Promise<void>} */
export function afterPaint(ms = 0) {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, ms)));
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** `redraw`, unless the panel shows this already. @param {HTMLElement} panel @param {string} html */
function swap(panel, html) {
  if (shown.get(panel) !== html) redraw(panel, html);
  shown.set(panel, html);
}

/** @param {Record<string, string>} panels HTML, by the id of the element that it goes in. */
export function swapPanels(panels) {
  for (const [id, html] of Object.entries(panels)) swap(one(`#${id}`), html);
}

/**
 * Bring a panel up to date, keeping the focus, any unfinished typing and what was unfolded.
 * @param {HTMLElement} panel @param {string} html
 */
export function redraw(panel, html) {
  const focused = document.activeElement;
  const before = panel.contains(focused) && /** @type {HTMLElement} */ (focused?.cloneNode());
  const folds = new Map(
    all("details[id]", panel).map((fold) => [fold.id, fold.hasAttribute("open")]),
  );
  morph(panel, html);
  for (const fold of all("details[id]", panel)) {
    fold.toggleAttribute("open", folds.get(fold.id) ?? fold.hasAttribute("open"));
  }
  if (before) refocus(panel, before);
}

/**
 * `swap` for a panel that is often scrolled out of sight, where it can wait for the rest.
 * @param {HTMLElement} panel @returns {(html: string) => void}
 */
export function unhurried(panel) {
  let [inSight, latest] = [true, ""];
  new IntersectionObserver((seen) => inSight = seen[seen.length - 1].isIntersecting).observe(panel);
  return (html) => {
    latest = html;
    if (inSight) swap(panel, html);
    else afterPaint(AFTER_A_FRAME_MS).then(() => swap(panel, latest));
  };
}

/** The focused element may have become another. @param {HTMLElement} panel @param {Element} old */
function refocus(panel, old) {
  const name = ["id", "data-edit", "data-look"].find((attribute) => old.hasAttribute(attribute));
  const twin = name &&
    all(`[${name}]`, panel).find((each) => each.getAttribute(name) === old.getAttribute(name));
  const next = twin || all("[data-first-focus]", panel)[0] || panel;
  if (next !== document.activeElement) next.focus({ preventScroll: true });
  if (!isField(old) || !isField(next)) return;
  const isTyping = old.dataset.typing !== undefined;
  const value = isTyping ? old.value : next.defaultValue;
  if (next.value !== value) next.value = value;
  next.toggleAttribute("data-typing", isTyping);
}
