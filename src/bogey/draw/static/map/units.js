/**
 * The units of a drawn map. Whatever the battle's size, the page holds no more symbols than the
 * frame has room for: past that, those out of sight are dots, and in a swarm all are.
 *
 * What is not shown is taken out of the page, since a browser lays out even a hidden SVG group.
 */

import { all, one } from "../dom.js";
import { arrange } from "../morph.js";
import { hideCoveredLabels } from "./labels.js";
import { densityOf, numbers, pieceOf, placeOf } from "./scene.js";

/** @typedef {import("./scene.js").Piece} Piece */
/** @typedef {import("./viewport.js").Viewport} Viewport */

/** The square pixels of the frame that each symbol needs. */
const ELBOW_ROOM = 48 * 48;
const LEAST_ROOM = 50;
/** How far beyond the frame a unit's label or course may still be seen, in pixels. */
const MARGIN = 40;

export class Units {
  /** @type {Set<Piece>} Those that have room for their symbols. */
  symbols = new Set();
  isSwarm = false;
  /** @type {Record<string, Set<Piece>>} The units that have each class. */
  #marked = { selected: new Set(), pointed: new Set() };

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    this.pieces = all(".unit", svg).map(pieceOf);
    this.trails = all(".trails > *", svg);
    for (const layer of all(".units, .trails", svg)) layer.replaceChildren();
  }

  /** Give a class to these units alone. @param {string} name @param {(unit: Piece) => boolean} has */
  mark(name, has) {
    const [before, now] = [this.#marked[name] ?? new Set(), new Set(this.pieces.filter(has))];
    const changed = [...before, ...now].filter((unit) => before.has(unit) !== now.has(unit));
    this.#marked[name] = now;
    for (const unit of changed) unit.element.classList.toggle(name, now.has(unit));
    if (!changed.length) return;
    this.#place();
    hideCoveredLabels([...this.symbols]);
  }

  /** A unit that is selected or pointed at is always shown whole. @param {Piece} unit */
  isShown(unit) {
    const { selected, pointed } = this.#marked;
    return this.symbols.has(unit) || selected.has(unit) || pointed.has(unit);
  }

  /** @param {Viewport} viewport */
  layOut(viewport) {
    const { pieces, svg } = this;
    const room = Math.max(LEAST_ROOM, viewport.width * viewport.height / ELBOW_ROOM);
    const isLarge = pieces.length > room;
    const inSight = isLarge ? pieces.filter((unit) => viewport.holds(unit, MARGIN)) : pieces;
    this.isSwarm = inSight.length > room;
    this.symbols = new Set(this.isSwarm ? [] : inSight);
    const density = densityOf(viewport);
    const layout = Math.max(0, numbers(svg.dataset.scales).findLastIndex((at) => at <= density));
    for (const { element: { dataset } } of pieces) {
      const spot = dataset.spots?.[layout];
      if (dataset.spot !== spot) dataset.spot = spot;
    }
    this.#place();
    one(".dots", svg).innerHTML = dotted(pieces.filter((unit) => !this.symbols.has(unit)));
    const isInSight = (/** @type {HTMLElement} */ trail) => viewport.holds(placeOf(trail), MARGIN);
    const trails = this.isSwarm ? [] : isLarge ? this.trails.filter(isInSight) : this.trails;
    arrange(one(".trails", svg), trails);
  }

  #place() {
    const shown = this.pieces.filter((unit) => this.isShown(unit)).map(({ element }) => element);
    arrange(one(".units", this.svg), shown);
  }
}

/**
 * One path for each side's colour. WebKit lets a stroke of no length swell with the zoom.
 * @param {Piece[]} units
 */
function dotted(units) {
  /** @type {Record<string, string>} */
  const paths = {};
  for (const { x, y, kind, element } of units) {
    const [, colour, state] = element.classList;
    if (state === "wreck" || kind === "ghost") continue;
    paths[colour] = `${paths[colour] ?? ""}M${x} ${-y}h.001`;
  }
  return Object.entries(paths).map(([colour, d]) => `<path class="${colour}" d="${d}"/>`).join("");
}
