/** The drawn map in its frame: what is on it, and laying it out for a viewport. */

import { distance } from "./gestures.js";

/** @typedef {import("./viewport.js").Point} Point */
/** @typedef {import("./viewport.js").Viewport} Viewport */
/** @typedef {{kind: string, name: string, side: string}} Thing */

/** How far from the frame's corner the grid's numbers stay, in pixels. */
const AXES = { x: 25, y: 20 };
const SCALE_BARS = [1, 3, 6, 12, 24, 48, 96, 240, 960, 4800, 24000, 120000];
const LONGEST_BAR = 90;
const SMALL_FRAME = 520;

/** @param {ParentNode} within @param {string} selector */
export const all = (
  within,
  selector,
) => /** @type {SVGElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {ParentNode} frame @param {string} selector */
export const part = (frame, selector) => /** @type {HTMLElement} */ (frame.querySelector(selector));

export const numbers = (text = "") => text.split(" ").map(Number);

/** @param {SVGElement} element @returns {Point} */
export const placeOf = ({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y) });

/** @param {SVGElement} [element] @returns {Thing} */
export function thingOf(element) {
  const { pick = "space", name = "", side = "" } = element?.dataset ?? {};
  return { kind: pick, name, side };
}

/**
 * Those within so many inches of a point: the nearest first, and of two on one spot the uppermost.
 * @param {SVGElement[]} elements @param {Point} point @param {number} reach
 */
export function nearest(elements, point, reach) {
  return elements.map((element) => ({ element, gap: distance(placeOf(element), point) }))
    .filter(({ gap }) => gap <= reach)
    .reverse()
    .sort((one, other) => one.gap - other.gap)
    .map(({ element }) => element);
}

/** @param {HTMLElement} frame @param {SVGSVGElement} svg @param {Viewport} viewport */
export function layOut(frame, svg, viewport) {
  svg.setAttribute("viewBox", viewport.viewBox());
  // A small frame draws everything a little smaller, at any zoom.
  const density = viewport.scale / (viewport.width < SMALL_FRAME ? 0.85 : 1);
  svg.style.setProperty("--k", String(1 / density));

  const scales = numbers(svg.dataset.scales);
  const layout = Math.max(0, scales.findLastIndex((scale) => scale <= density));
  for (const { dataset } of all(svg, ".unit")) {
    if (dataset.spot !== dataset.spots?.[layout]) dataset.spot = dataset.spots?.[layout];
  }

  keepAxesInSight(svg, viewport);
  const bar = SCALE_BARS.findLast((inches) => inches * viewport.scale < LONGEST_BAR) ?? 1;
  part(frame, ".map-scale i").style.width = `${bar * viewport.scale}px`;
  part(frame, ".map-scale span").textContent = `${bar}"`;
}

/** @param {SVGSVGElement} svg @param {Viewport} viewport */
function keepAxesInSight(svg, viewport) {
  const { x, y } = viewport.toTable({ x: AXES.x, y: viewport.height - AXES.y });
  const [left, bottom] = [x, y].map((edge) => svg.dataset.table ? Math.max(0, edge) : edge);
  svg.querySelector(".axis-x")?.setAttribute("transform", `translate(0 ${-bottom})`);
  svg.querySelector(".axis-y")?.setAttribute("transform", `translate(${left} 0)`);
  for (
    const [selector, least] of Object.entries({ ".axis-x text": left, ".axis-y text": bottom })
  ) {
    for (const figure of all(svg, selector)) {
      figure.classList.toggle("passed", Number(figure.textContent) < least);
    }
  }
}
