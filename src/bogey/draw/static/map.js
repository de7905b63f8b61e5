/**
 * Brings a drawn map to life: pan, zoom, ruler, picking and playback. It holds no rule.
 *
 * The frame fires `pick` and `hover`, whose detail is a `Picked`, and `viewport` when the user
 * pans or zooms.
 */

import { listen } from "./map/gestures.js";
import { bindKeys, ZOOM_STEP } from "./map/keys.js";
import { MOVE_MS, playBack } from "./map/playback.js";
import { Ruler } from "./map/ruler.js";
import { all, layOut, nearest, numbers, part, placeOf, thingOf } from "./map/scene.js";
import { Viewport } from "./map/viewport.js";
import { morph } from "./morph.js";

/** @typedef {import("./map/viewport.js").Point} Point */
/** @typedef {import("./map/scene.js").Thing} Thing */
/** @typedef {Thing & Point & {near: Thing[]}} Picked `kind` is "space" if nothing is in reach. */

const SETTLE_MS = 140;
const SNAP = 16;

export class MapView {
  viewport = new Viewport();
  /** The viewport as it was last drawn. Between drawings the stage only slides and stretches. */
  #drawn = new Viewport();
  /** @type {"extent" | "table" | null} What is kept in sight, until the user moves the map. */
  #fitted = "extent";
  /** @type {{svg: SVGSVGElement, viewport: Viewport} | null} */
  #before = null;
  /** @type {Animation[]} */
  #playing = [];
  /** @type {SVGElement | undefined} */
  #pointed;
  /** @type {Partial<Thing>} */
  #selected = {};
  /** @type {string[]} */
  #offered = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #settling;

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.frame = frame;
    this.stage = part(frame, ".map-stage");
    this.ruler = new Ruler(frame);
    listen(frame, {
      tap: (at, reach) => this.#tap(at, reach),
      hover: (at, reach) => this.#hover(at, reach),
      drag: (from, last, to) => {
        if (this.ruler.out) return this.ruler.lay([this.#snapped(from), this.#snapped(to)]);
        frame.classList.add("dragging");
        this.pan(to.x - last.x, to.y - last.y);
      },
      zoom: (factor, at, dx, dy) => {
        this.viewport.zoom(factor, at);
        this.pan(dx, dy);
      },
      release: () => {
        if (frame.classList.contains("dragging")) this.#draw();
        frame.classList.remove("dragging");
      },
    });
    bindKeys(this);
    new ResizeObserver(() => this.#draw()).observe(frame);
    this.#draw();
  }

  get svg() {
    return this.stage.querySelector("svg");
  }

  /** Swap in a new map, keeping the viewport and the selection. @param {string} markup */
  show(markup) {
    this.skip();
    const { svg } = this;
    this.#before = svg && { svg, viewport: Object.assign(new Viewport(), this.viewport) };
    this.stage.innerHTML = markup;
    this.#mark();
    this.ruler.lay();
    this.#draw();
  }

  /** Play the change from the last map to this one. It may be played again. */
  async play() {
    this.skip();
    if (!this.#before || !this.svg || matchMedia("(prefers-reduced-motion)").matches) return;
    const { svg, viewport } = this.#before;
    this.#playing = playBack(svg, this.svg);
    if (this.#fitted && viewport.viewBox() !== this.viewport.viewBox()) {
      const glide = { transform: [viewport.shiftFrom(this.viewport), "none"] };
      this.#playing.push(this.stage.animate(glide, { duration: MOVE_MS, easing: "ease-in-out" }));
    }
    await Promise.allSettled(this.#playing.map((animation) => animation.finished));
  }

  /** Cut a playback short. */
  skip() {
    for (const animation of this.#playing.splice(0)) animation.finish();
  }

  /** @param {string} markup Plotting aids, in place of those shown. */
  overlay(markup) {
    const layer = this.svg?.querySelector(".overlay");
    if (layer) morph(layer, markup);
  }

  /** @param {string} [kind] @param {string} [name] @param {string} [side] For the truth's map. */
  select(kind, name, side) {
    this.#selected = { kind, name, side };
    this.#mark();
  }

  /** @param {string[]} names The units to mark as on offer. */
  highlight(names) {
    this.#offered = names;
    this.#mark();
  }

  /** @param {"extent" | "table"} [what] The action, or the whole table. */
  fit(what = "extent") {
    this.#fitted = what;
    this.#draw();
  }

  toggleFit() {
    this.fit(this.#fitted === "extent" ? "table" : "extent");
    this.frame.dispatchEvent(new Event("viewport"));
  }

  /** @param {number} x @param {number} y @param {number} [radius] Inches to keep in sight. */
  focus(x, y, radius) {
    const { width, height } = this.viewport;
    this.#fitted = null;
    Object.assign(this.viewport, { x, y });
    if (radius) this.viewport.zoom(Math.min(width, height) / 2 / radius / this.viewport.scale);
    this.#draw();
  }

  /** Slide the table by so many pixels. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.viewport.pan(dx, dy);
    this.#point();
    this.#slide();
    this.frame.dispatchEvent(new Event("viewport"));
  }

  /** @param {number} factor */
  zoom(factor) {
    this.viewport.zoom(factor);
    this.pan(0, 0);
  }

  /** Look where another map is looking. @param {MapView} leader */
  follow(leader) {
    if (leader.#fitted) return this.fit(leader.#fitted);
    const { x, y, scale } = leader.viewport;
    Object.assign(this.viewport, { x, y, scale });
    this.#slide();
  }

  /** @param {number} x @param {number} y @returns {Point} In the window's pixels. */
  toScreen(x, y) {
    const box = this.frame.getBoundingClientRect();
    const pixel = this.viewport.toPixel({ x, y });
    return { x: box.left + pixel.x, y: box.top + pixel.y };
  }

  /** Point at the next unit, or the one before. @param {1 | -1} step */
  stepThroughUnits(step) {
    const units = all(this.stage, ".unit[data-pick]").reverse();
    const index = this.#pointed ? units.indexOf(this.#pointed) : -1;
    const unit = units.at((index < 0 ? Math.min(step, 0) : index + step) % units.length);
    if (!unit) return;
    const place = placeOf(unit);
    this.#point(unit);
    if (!this.viewport.holds(place)) this.focus(place.x, place.y);
  }

  /** Pick the unit pointed at, or else the middle of the map. */
  pickPointed() {
    const unit = this.#pointed?.isConnected ? this.#pointed : undefined;
    const at = unit ? placeOf(unit) : { x: this.viewport.x, y: this.viewport.y };
    if (this.ruler.out) this.ruler.add(at);
    else this.#tell("pick", at, unit ? [unit] : []);
  }

  #mark() {
    const wanted = this.#selected;
    for (const unit of all(this.stage, ".unit")) {
      const { kind, name, side } = thingOf(unit);
      const chosen = kind === wanted.kind && name === wanted.name && side === (wanted.side ?? side);
      unit.classList.toggle("selected", chosen);
      unit.classList.toggle("offered", this.#offered.includes(name));
    }
  }

  #slide() {
    this.#fitted = null;
    this.stage.style.transform = this.viewport.shiftFrom(this.#drawn);
    clearTimeout(this.#settling);
    const stretch = this.viewport.scale / this.#drawn.scale;
    if (Math.max(stretch, 1 / stretch) > ZOOM_STEP - 0.01) this.#draw();
    else if (!this.frame.classList.contains("dragging")) {
      this.#settling = setTimeout(() => this.#draw(), SETTLE_MS);
    }
  }

  #draw() {
    const { svg, viewport, frame } = this;
    if (!svg || !frame.clientWidth) return;
    Object.assign(viewport, { width: frame.clientWidth, height: frame.clientHeight });
    if (this.#fitted) viewport.fit(numbers(svg.dataset[this.#fitted] ?? svg.dataset.extent));
    Object.assign(this.#drawn, viewport);
    this.stage.style.transform = "";
    layOut(frame, svg, viewport);
  }

  /** @param {Point} pixel @param {number} reach In pixels. @param {string} [selector] */
  #near(pixel, reach, selector = "[data-pick]") {
    const { viewport } = this;
    return nearest(all(this.stage, selector), viewport.toTable(pixel), reach / viewport.scale);
  }

  /** A unit's centre, if one is near: ranges are centre to centre. @param {Point} pixel */
  #snapped(pixel) {
    const [element] = this.#near(pixel, SNAP, ".unit, .end-point.chosen");
    return element ? placeOf(element) : this.viewport.toTable(pixel);
  }

  /** @param {string} type @param {Point} at @param {SVGElement[]} near */
  #tell(type, at, near) {
    /** @type {Picked} */
    const detail = { ...thingOf(near[0]), ...at, near: near.map(thingOf) };
    this.frame.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  /** @param {Point} pixel @param {number} reach */
  #tap(pixel, reach) {
    this.skip();
    if (this.ruler.out) this.ruler.add(this.#snapped(pixel));
    else this.#tell("pick", this.viewport.toTable(pixel), this.#near(pixel, reach));
  }

  /** @param {Point | null} pixel @param {number} reach */
  #hover(pixel, reach) {
    if (!pixel) return this.#point();
    const [at, near] = [this.viewport.toTable(pixel), this.#near(pixel, reach)];
    const changed = near[0] !== this.#pointed;
    this.#point(near[0], `${at.x.toFixed(1)}, ${at.y.toFixed(1)}`);
    if (changed) this.#tell("hover", at, near);
  }

  /** @param {SVGElement} [element] @param {string} [otherwise] What to say if there is none. */
  #point(element, otherwise = "") {
    if (element !== this.#pointed) {
      this.#pointed?.classList.remove("pointed");
      element?.classList.add("pointed");
      this.frame.classList.toggle("pointing", Boolean(element));
      this.#pointed = element;
    }
    const words = element?.querySelector("title")?.textContent ?? otherwise;
    if (!this.ruler.out) part(this.frame, ".map-readout").textContent = words;
  }
}
