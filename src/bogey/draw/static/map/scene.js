/** The drawn map in its frame: what is on it, and laying it out for a viewport. */

import { all, one } from "../dom.js";
import { distance } from "./gestures.js";

/** @typedef {import("./viewport.js").Point} Point */
/** @typedef {import("./viewport.js").Viewport} Viewport */
/** @typedef {{kind: string, name: string, side: string}} Thing */
/** @typedef {Thing & Point & {element: HTMLElement}} Piece */

/** How far from the frame's corner the grid's numbers stay, in pixels. */
const AXES = { x: 25, y: 20 };
const SCALE_BARS = [1, 3, 6, 12, 24, 48, 96, 240, 960, 4800, 24000, 120000];
const LONGEST_BAR = 90;
const SMALL_FRAME = 520;

export const numbers = (text = "") => text.split(" ").map(Number);

/** @param {HTMLOrSVGElement} element @returns {Point} */
export const placeOf = ({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y) });

/** Something on the map that can be picked. @param {HTMLElement} element @returns {Piece} */
export function pieceOf(element) {
  const { pick = "", name = "", side = "" } = element.dataset;
  return { kind: pick, name, side, ...placeOf(element), element };
}

/**
 * Those within so many inches of a point: the nearest first, and of two on one spot the uppermost.
 * @param {Piece[]} pieces @param {Point} point @param {number} reach
 */
export function nearest(pieces, point, reach) {
  return pieces.filter((piece) => distance(piece, point) <= reach)
    .reverse()
    .sort((one, other) => distance(one, point) - distance(other, point));
}

/** Pixels to the inch, as symbols are drawn: a small frame draws them a little smaller. */
export const densityOf = (/** @type {Viewport} */ { scale, width }) =>
  scale / (width < SMALL_FRAME ? 0.85 : 1);

/** @param {SVGSVGElement} svg @param {Viewport} viewport */
export function aim(svg, viewport) {
  svg.setAttribute("viewBox", viewport.viewBox());
  svg.style.setProperty("--k", String(1 / densityOf(viewport)));
}

/** @param {HTMLElement} frame @param {Viewport} viewport */
export function drawScaleBar(frame, viewport) {
  const bar = SCALE_BARS.findLast((inches) => inches * viewport.scale < LONGEST_BAR) ?? 1;
  one(".map-scale i", frame).style.width = `${bar * viewport.scale}px`;
  one(".map-scale span", frame).textContent = `${bar}"`;
}

/** @param {SVGSVGElement} svg @param {Viewport} viewport */
export function keepAxesInSight(svg, viewport) {
  const { x, y } = viewport.toTable({ x: AXES.x, y: viewport.height - AXES.y });
  const [left, bottom] = [x, y].map((edge) => "table" in svg.dataset ? Math.max(0, edge) : edge);
  keepInSight(one(".axis-x", svg), `0 ${-bottom}`, left);
  keepInSight(one(".axis-y", svg), `${left} 0`, bottom);
}

/** @param {Element} axis @param {string} shift @param {number} least Its first figure to show. */
function keepInSight(axis, shift, least) {
  axis.setAttribute("transform", `translate(${shift})`);
  for (const figure of all("text", axis)) {
    figure.classList.toggle("passed", Number(figure.textContent) < least);
  }
}
