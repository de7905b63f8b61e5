// The set-up page's grid of ships.

import { all, element, fromTemplate, one } from "../dom.js";
import { onPress } from "../once.js";
import { sentence } from "../toast.js";

/**
 * @typedef {object} Row
 * @property {number} number
 * @property {Record<string, string>} cells
 * @property {boolean} [overflows] It was pasted with more cells than there are headings.
 * @property {number | null} [origin] Its place in the scenario that it came from.
 */
/** @typedef {{row: number, column: string, message: string}} Fault */

const MOST_FAULTS = 20;
const grid = /** @type {HTMLTableSectionElement} */ (one(".roster tbody"));
/** @type {WeakMap<Element, Row>} The row that each line of the grid edits. */
const edited = new WeakMap();

/** @param {Row} row */
function lineFor(row) {
  const line = fromTemplate("#row");
  one("th", line).textContent = String(row.number);
  for (const input of line.querySelectorAll("input")) {
    const { column = "" } = input.dataset;
    input.value = row.cells[column] ??= "";
    input.oninput = () => row.cells[column] = input.value;
  }
  line.addEventListener("input", () => row.overflows = false);
  edited.set(line, row);
  return line;
}

/** @param {Element} line */
const rowOf = (line) => /** @type {Row} */ (edited.get(line));
export const rows = () => [...grid.rows].map(rowOf);
const lastNumber = () => Math.max(0, ...rows().map((row) => row.number));

/** @param {Row[]} given */
export function setRows(given) {
  grid.replaceChildren(...given.map(lineFor));
  showFaults([]);
}

/** Add a roster's rows, numbered on from those that are there. @param {Row[]} read @param {Fault[]} faults */
export function addRows(read, faults) {
  const shift = lastNumber();
  grid.append(...read.map((row) => lineFor({ ...row, number: row.number + shift })));
  showFaults(faults, shift);
}

/** `shift` is how far down the roster's rows were renumbered. @param {Fault[]} faults */
export function showFaults(faults, shift = 0) {
  for (const input of all("input", grid)) input.ariaInvalid = null;
  const notices = faults.slice(0, MOST_FAULTS).map(({ row, column, message }) => {
    const line = [...grid.rows].find((line) => rowOf(line).number === row + shift);
    line?.querySelector(`[data-column="${column}"]`)?.setAttribute("aria-invalid", "true");
    const moved = shift ? ` It is row ${row + shift} below.` : "";
    return element("p", "notice bad", sentence(message) + moved);
  });
  one("#faults").replaceChildren(...notices);
}

function addShip() {
  const cells = { side: rows().at(-1)?.cells.side ?? "Blue", firecons: "1", screens: "0" };
  const line = grid.appendChild(lineFor({ number: lastNumber() + 1, cells }));
  one('[data-column="name"]', line).focus();
}

/** @param {HTMLTableRowElement} line */
function copyShip(line) {
  const row = rowOf(line);
  const stem = row.cells.name.replace(/ \d+$/, "");
  const names = rows().map(({ cells }) => cells.name);
  let count = 2;
  while (names.includes(`${stem} ${count}`)) count++;
  const cells = { ...row.cells, name: `${stem} ${count}`, x: "", y: "" };
  line.after(lineFor({ ...row, number: lastNumber() + 1, cells }));
}

/** @param {() => void} changed Called when a ship is added, copied or removed. */
export function listenToRoster(changed) {
  onPress("#add, .roster button", (button) => {
    if (button.id === "add") addShip();
    else if ("copy" in button.dataset) copyShip(button.closest("tr"));
    else button.closest("tr").remove();
    changed();
  });
}
