/**
 * The server places labels without knowing the frame's size, the font's widths or what is selected.
 * The page moves or shortens the few that the frame's edge would cut, and hides any that the
 * selected unit's would cover.
 */

import { all, one } from "../dom.js";
import { densityOf } from "./scene.js";

/** From a symbol's centre, in pixels at full size: its edge, its label, and its signs' depth. */
const BODY = 10, GAP = 19, SIGNS = 10;
const INSET = 3;
/** The share of a moved label that may lie over something else. Its box is larger than its ink. */
const MOST_COVERED = 0.15;
/** The box of a label that is shown only because its unit is selected or pointed at. */
const FORCED = { top: -48, height: 26 };
/** The width of a letter of its title, and of its detail. */
const LETTERS = [8, 6];

/**
 * The units that were in the frame when it was last drawn.
 * @type {WeakMap<Element, {x: number, y: number, size: number, label: DOMRect}>}
 */
const measured = new WeakMap();

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

/** @param {HTMLElement} line @param {number} share Of its letters, to keep. */
function shorten(line, share) {
  if (share >= 1) return;
  const letters = [...line.dataset.whole = line.textContent ?? ""];
  line.textContent = `${letters.slice(0, Math.max(2, letters.length * share - 1.5)).join("")}…`;
}

/** @param {HTMLElement} line */
function restore(line) {
  line.setAttribute("x", "0");
  line.textContent = line.dataset.whole ?? line.textContent;
}

/**
 * Everything is measured before anything is moved, so that the map is laid out only once.
 * @param {import("./scene.js").Piece[]} units Each with its label where the server put it.
 * @param {import("./viewport.js").Viewport} viewport
 * @param {HTMLElement} frame
 */
export function keepLabelsInSight(units, viewport, frame) {
  all(".label :is([data-whole], text:not([x='0']))", frame).forEach(restore);
  const edges = frame.getBoundingClientRect();
  const size = viewport.scale / densityOf(viewport);
  const placed = units.filter((unit) => viewport.holds(unit)).map(({ element, ...at }) => {
    const pixel = viewport.toPixel(at);
    const [x, y, half] = [edges.x + pixel.x, edges.y + pixel.y, BODY * size];
    const body = new DOMRect(x - half, y - half, 2 * half, 2 * half);
    const lines = new Map(all(".label text", element).map((l) => [l, l.getBoundingClientRect()]));
    const label = one(".label", element).getBoundingClientRect();
    return { element, x, y, size, body, lines, label };
  });
  for (const { element } of units) measured.delete(element);
  for (const unit of placed) {
    measured.set(unit.element, unit);
    const { element, x, y, lines, label: { left, right, width, height } } = unit;
    if (!width || (left >= edges.left && right <= edges.right)) continue;
    const isWhole = /[A-Z]/.test(element.dataset.spot ?? "");
    const below = GAP + (isWhole && element.querySelector(".signs") ? SIGNS : 0);
    const start = Math.max(
      edges.left + INSET,
      Math.min(x - width / 2, edges.right - INSET - width),
    );
    const others = placed.filter((other) => other !== unit).flatMap((o) => [o.body, o.label]);
    /** @param {string} spot @param {number} top */
    const tried = (spot, top) => {
      const box = new DOMRect(start, top, width, height);
      const unseen = width * height - overlap(box, edges);
      return { spot, box, lost: others.reduce((sum, other) => sum + overlap(box, other), unseen) };
    };
    const [south, north] = [tried("s", y + below * size), tried("n", y - GAP * size - height)];
    const { spot, box, lost } = north.lost < south.lost ? north : south;
    if (lost <= MOST_COVERED * width * height) {
      unit.label = box;
      element.dataset.spot = isWhole ? spot.toUpperCase() : spot;
      for (const [line] of lines) line.setAttribute("x", String((start + width / 2 - x) / size));
      continue;
    }
    const ends = left < x && x < right ? 2 : 1; // A centred label shrinks at both.
    for (const [line, { left, right, width }] of lines) {
      if (width) shorten(line, 1 - ends * Math.max(edges.left - left, right - edges.right) / width);
    }
  }
  hideCoveredLabels(units);
}

/**
 * Hide the labels under that of a selected unit for which the server found no room. This runs at
 * each tap, so it uses the last drawing's measurements and asks the browser for none.
 * @param {import("./scene.js").Piece[]} units
 */
export function hideCoveredLabels(units) {
  const forced = units.flatMap(({ element }) => {
    const at = measured.get(element);
    if (!at || !element.matches('[data-spot="-"]:is(.selected, .pointed)')) return [];
    const { x, y, size } = at;
    const lines = all(".label text", element).map((line) => line.textContent ?? "");
    const width = size * Math.max(...lines.map((line, index) => line.length * LETTERS[index]));
    return [new DOMRect(x - width / 2, y + FORCED.top * size, width, FORCED.height * size)];
  });
  for (const { element } of units) {
    const label = measured.get(element)?.label;
    element.classList.toggle("covered", forced.some((box) => label && overlap(box, label)));
  }
}
