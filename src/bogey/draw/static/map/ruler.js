/** The tape measure. */

import { one } from "../dom.js";
import { distance, midway } from "./gestures.js";

/** @typedef {import("./viewport.js").Point} Point */

/**
 * A range and its bearing on the clock face. Like the referee, it never shows a whole inch for a
 * range that is past it.
 * @param {Point} from @param {Point} to
 */
function reading(from, to) {
  const inches = distance(from, to);
  const past = inches % 1;
  const range = past > 0.002 && past < 0.05 ? `just over ${Math.floor(inches)}` : inches.toFixed(1);
  const course = (Math.round(Math.atan2(to.x - from.x, to.y - from.y) * 6 / Math.PI) + 11) % 12 + 1;
  return `${range}" towards ${course}`;
}

/** @param {Point} from @param {Point} to @returns {string} SVG, made of numbers alone. */
function tape(from, to) {
  /** @param {Point} at @param {string} inner */
  const pin = (at, inner) =>
    `<g transform="translate(${at.x} ${-at.y})"><g class="pin">${inner}</g></g>`;
  const ends = [from, to].map((end) => pin(end, '<circle r="4"/>')).join("");
  if (!distance(from, to)) return ends;
  const words = pin(midway(from, to), `<text class="note" y="-9">${reading(from, to)}</text>`);
  return `<polyline points="${from.x},${-from.y} ${to.x},${-to.y}"/>${ends}${words}`;
}

export class Ruler {
  /** @type {Point[] | null} The tape's ends so far; null while it is put away. */
  #ends = null;
  /** The tape, to lay over the map. */
  svg = "";

  /** @param {HTMLElement} frame @param {() => void} draw */
  constructor(frame, draw) {
    this.frame = frame;
    this.draw = draw;
  }

  get out() {
    return this.#ends !== null;
  }

  toggle() {
    this.lay(this.out ? null : []);
  }

  /** Put down one end; a third starts afresh. @param {Point} end */
  add(end) {
    this.lay(this.#ends?.length === 1 ? [this.#ends[0], end] : [end]);
  }

  /** @param {Point[] | null} ends */
  lay(ends) {
    const { frame } = this;
    const [from, to] = ends ?? [];
    this.#ends = ends;
    frame.classList.toggle("measuring", this.out);
    one('[data-map-tool="ruler"]', frame).ariaPressed = String(this.out);
    const hint = this.out ? "Drag, or pick two points, to measure" : "";
    one(".map-readout", frame).textContent = to ? reading(from, to) : hint;
    this.svg = from ? `<g class="tape">${tape(from, to ?? from)}</g>` : "";
    this.draw();
  }
}
