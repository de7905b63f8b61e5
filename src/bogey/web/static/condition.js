// Changing a ship's condition on its sheet. templates/condition.html draws the controls.

import { all, on } from "./dom.js";
import { once } from "./once.js";

/** @typedef {{what: string, to: string}} Setting */

/**
 * A box that is tapped is crossed off with all before it, or brought back with all after it.
 * @param {Element} box @returns {Setting}
 */
function atBox(box) {
  const row = /** @type {SVGElement} */ (box.closest("[data-track]"));
  const fromHere = Number(row.dataset.left) - all(".box", row).findIndex((each) => each === box);
  return { what: row.dataset.track ?? "", to: String(fromHere - (box.matches(".gone") ? 0 : 1)) };
}

/**
 * What a tap on a sheet asks for. Symbols are outlines, so each takes the whole space round it.
 * @param {HTMLElement} editor @param {MouseEvent} tap @returns {Setting | undefined}
 */
function tapped(editor, { clientX: x, clientY: y }) {
  const mark = all(".box, [data-part]", editor).find((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return left - 2 <= x && x <= right + 2 && top - 2 <= y && y <= bottom + 2;
  });
  if (mark?.matches(".box")) return atBox(mark);
  const what = mark?.dataset.part ?? "";
  const to = JSON.parse(editor.dataset.taps ?? "")[what];
  return to && { what, to };
}

/**
 * Handle every change that is made on a sheet.
 * @param {(setting: Setting, whose: any, control: HTMLElement) => unknown} change
 */
export function onCondition(change) {
  /** @param {HTMLElement} control @param {Setting | undefined} setting */
  function make(control, setting) {
    const whose = JSON.parse(control.closest(".condition")?.getAttribute("data-whose") ?? "");
    if (setting) once(control, () => change(setting, whose, control));
  }
  const byControl = (/** @type {HTMLInputElement} */ control) =>
    make(control, { what: control.dataset.what ?? "", to: control.value });
  on("click", ".condition .tappable", (sheet, tap) => make(sheet, tapped(sheet.parentNode, tap)));
  on("click", ".condition button[data-what]", byControl);
  on("change", ".condition [data-what]", byControl);
}
