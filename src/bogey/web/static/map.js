/**
 * Brings a drawn map to life: pan, zoom, ruler, picking and playback. It holds no rule.
 *
 * The frame fires `pick` and `hover`, whose detail is a `Picked`, and `viewport` when the user
 * pans or zooms.
 */

import { distance, listen } from "./map/gestures.js";
import { playBack } from "./map/playback.js";
import { reading, tape } from "./map/ruler.js";
import { Viewport } from "./map/viewport.js";

/** @typedef {import("./map/viewport.js").Point} Point */
/** @typedef {{kind: string, name: string, side: string}} Thing */
/** @typedef {Thing & Point & {near: Thing[]}} Picked `kind` is "space" if nothing is in reach. */

const ZOOM_STEP = 1.4;
const PAN_STEP = 60;
const SETTLE_MS = 140;
const SNAP = 16;
/** How far from the frame's corner the grid's numbers stay. */
const AXES = { x: 30, y: 20 };
const GLIDE = { duration: 1100, easing: "ease-in-out" };
const SCALE_BARS = [1, 3, 6, 12, 24, 48, 96, 240, 960, 4800, 24000, 120000];

/** @param {SVGElement} element @returns {Point} */
const placeOf = ({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y) });

const numbers = (text = "") => text.split(" ").map(Number);

/** @param {SVGElement} [element] @returns {Thing} */
function thingOf(element) {
  const { pick = "space", name = "", side = "" } = element?.dataset ?? {};
  return { kind: pick, name, side };
}

export class MapView {
  viewport = new Viewport();
  /** The viewport as it was last drawn. Between drawings the stage only slides and stretches. */
  #drawn = new Viewport();
  /** @type {"extent" | "table" | null} What is kept in sight, until the user moves the map. */
  #fitted = "extent";
  /** The viewport in which the last map was shown. */
  #earlier = new Viewport();
  /** @type {SVGSVGElement | null} */
  #before = null;
  /** @type {Animation[]} */
  #playing = [];
  /** @type {SVGElement | undefined} */
  #pointed;
  /** @type {{kind?: string, name?: string, side?: string}} */
  #selected = {};
  /** @type {string[]} */
  #offered = [];
  /** @type {Point[] | null} The tape's ends so far; null while the ruler is put away. */
  #tape = null;
  #settling = 0;

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.frame = frame;
    this.stage = this.#part(".map-stage");
    listen(frame, {
      tap: (at, reach) => this.#tap(at, reach),
      hover: (at, reach) => this.#hover(at, reach),
      drag: (from, last, to) => {
        if (this.#tape) return this.#measure([this.#snapped(from), this.#snapped(to)]);
        frame.classList.add("dragging");
        this.#move(() => this.viewport.pan(to.x - last.x, to.y - last.y));
      },
      zoom: (factor, at, dx, dy) =>
        this.#move(() => {
          this.viewport.zoom(factor, at);
          this.viewport.pan(dx, dy);
        }),
      release: () => frame.classList.remove("dragging"),
    });
    frame.addEventListener("keydown", (event) => this.#key(event));
    for (const button of frame.querySelectorAll("button")) {
      const key = { in: "+", out: "-", fit: "0", ruler: "r" }[button.dataset.mapTool ?? ""];
      if (key) button.addEventListener("click", () => this.#commands()[key]());
    }
    new ResizeObserver(() => this.#draw()).observe(frame);
    this.#draw();
  }

  get svg() {
    return this.stage.querySelector("svg");
  }

  /** Swap in a new map, keeping the viewport and the selection. @param {string} markup */
  show(markup) {
    this.skip();
    this.#before = this.svg;
    Object.assign(this.#earlier, this.viewport);
    this.stage.innerHTML = markup;
    this.#mark();
    this.#measure(this.#tape);
    this.#draw();
  }

  /** Play the change from the last map to this one. It may be played again. */
  async play() {
    this.skip();
    if (!this.#before || !this.svg || matchMedia("(prefers-reduced-motion)").matches) return;
    const glide = { transform: [this.#earlier.shiftFrom(this.viewport), "none"] };
    this.#playing = [...playBack(this.#before, this.svg), this.stage.animate(glide, GLIDE)];
    await Promise.allSettled(this.#playing.map((animation) => animation.finished));
  }

  /** Cut a playback short. */
  skip() {
    for (const animation of this.#playing.splice(0)) animation.finish();
  }

  /** @param {string} markup Plotting aids, in place of those shown. */
  overlay(markup) {
    const layer = this.svg?.querySelector(".overlay");
    if (layer) layer.innerHTML = markup;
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

  /** @param {number} x @param {number} y @param {number} [radius] Inches to keep in sight. */
  focus(x, y, radius) {
    const { width, height } = this.viewport;
    this.#fitted = null;
    Object.assign(this.viewport, { x, y });
    if (radius) this.viewport.zoom(Math.min(width, height) / 2 / radius / this.viewport.scale);
    this.#draw();
  }

  /** Look where another map is looking. @param {MapView} leader */
  follow(leader) {
    if (leader.#fitted) return this.fit(leader.#fitted);
    const { x, y, scale } = leader.viewport;
    this.#fitted = null;
    Object.assign(this.viewport, { x, y, scale });
    this.#slide();
  }

  /** @param {number} x @param {number} y @returns {Point} In the window's pixels. */
  toScreen(x, y) {
    const box = this.frame.getBoundingClientRect();
    const pixel = this.viewport.toPixel({ x, y });
    return { x: box.left + pixel.x, y: box.top + pixel.y };
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.frame.querySelector(selector));
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {SVGElement[]} */ ([...this.stage.querySelectorAll(selector)]);
  }

  #mark() {
    const wanted = this.#selected;
    for (const unit of this.#all(".unit")) {
      const { kind, name, side } = thingOf(unit);
      const chosen = kind === wanted.kind && name === wanted.name && side === (wanted.side ?? side);
      unit.classList.toggle("selected", chosen);
      unit.classList.toggle("offered", this.#offered.includes(name));
    }
  }

  /** @param {() => void} change */
  #move(change) {
    this.#fitted = null;
    change();
    this.#slide();
    this.frame.dispatchEvent(new Event("viewport"));
  }

  #slide() {
    this.stage.style.transform = this.viewport.shiftFrom(this.#drawn);
    const stretch = this.viewport.scale / this.#drawn.scale;
    clearTimeout(this.#settling);
    if (Math.abs(Math.log(stretch)) > Math.log(ZOOM_STEP) - 0.01) this.#draw();
    else this.#settling = setTimeout(() => this.#draw(), SETTLE_MS);
  }

  #draw() {
    const { svg, viewport, frame } = this;
    if (!svg || !frame.clientWidth) return;
    Object.assign(viewport, { width: frame.clientWidth, height: frame.clientHeight });
    if (this.#fitted) viewport.fit(numbers(svg.dataset[this.#fitted] ?? svg.dataset.extent));
    Object.assign(this.#drawn, viewport);
    this.stage.style.transform = "";
    svg.setAttribute("viewBox", viewport.viewBox());
    svg.style.setProperty("--k", String(1 / viewport.scale));

    const corner = viewport.toTable({ x: AXES.x, y: viewport.height - AXES.y });
    const [left, bottom] = [corner.x, corner.y].map((at) =>
      svg.dataset.table ? Math.max(0, at) : at
    );
    svg.querySelector(".axis-x")?.setAttribute("transform", `translate(0 ${-bottom})`);
    svg.querySelector(".axis-y")?.setAttribute("transform", `translate(${left} 0)`);

    const scales = numbers(svg.dataset.scales);
    const layout = Math.max(0, scales.findLastIndex((scale) => scale <= viewport.scale));
    for (const { dataset } of this.#all(".unit")) dataset.spot = dataset.spots?.[layout];

    const bar = SCALE_BARS.findLast((inches) => inches * viewport.scale < 90) ?? 1;
    this.#part(".map-scale i").style.width = `${bar * viewport.scale}px`;
    this.#part(".map-scale span").textContent = `${bar}"`;
  }

  /** What is in reach of a pixel: the nearest first, and of two on one spot the uppermost.
   * @param {Point} pixel @param {number} reach @param {string} [selector] */
  #near(pixel, reach, selector = "[data-pick]") {
    return this.#all(selector).reverse()
      .map((element) => ({
        element,
        gap: distance(this.viewport.toPixel(placeOf(element)), pixel),
      }))
      .filter(({ gap }) => gap <= reach)
      .sort((one, other) => one.gap - other.gap)
      .map(({ element }) => element);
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
    if (this.#tape) return this.#addToTape(this.#snapped(pixel));
    this.#tell("pick", this.viewport.toTable(pixel), this.#near(pixel, reach));
  }

  /** @param {Point | null} pixel @param {number} reach */
  #hover(pixel, reach) {
    const near = pixel ? this.#near(pixel, reach) : [];
    if (!pixel) return this.#point();
    const at = this.viewport.toTable(pixel);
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
    if (!this.#tape) this.#say(element?.querySelector("title")?.textContent ?? otherwise);
  }

  /** @param {string} words */
  #say(words) {
    this.#part(".map-readout").textContent = words;
  }

  /** A unit's centre, if one is near: ranges are centre to centre. @param {Point} pixel */
  #snapped(pixel) {
    const [element] = this.#near(pixel, SNAP, ".unit, .end-point.chosen");
    return element ? placeOf(element) : this.viewport.toTable(pixel);
  }

  /** @param {Point} end */
  #addToTape(end) {
    this.#measure(this.#tape?.length === 1 ? [this.#tape[0], end] : [end]);
  }

  /** @param {Point[] | null} ends */
  #measure(ends) {
    this.#tape = ends;
    this.frame.classList.toggle("measuring", Boolean(ends));
    this.#part('[data-map-tool="ruler"]').ariaPressed = String(Boolean(ends));
    this.svg?.querySelector(".tape")?.remove();
    const [from, to] = ends ?? [];
    this.#say(to ? reading(from, to) : ends ? "Drag, or pick two points, to measure" : "");
    const drawing = from && `<g class="tape">${tape(from, to ?? from)}</g>`;
    if (drawing) this.svg?.insertAdjacentHTML("beforeend", drawing);
  }

  /** @param {number} step */
  #stepThroughUnits(step) {
    const units = this.#all(".unit[data-pick]").reverse();
    const index = this.#pointed ? units.indexOf(this.#pointed) : -1;
    const unit = units.at((index < 0 ? Math.min(step, 0) : index + step) % units.length);
    if (!unit) return;
    this.#point(unit);
    const { x, y } = this.viewport.toPixel(placeOf(unit));
    const { width, height } = this.viewport;
    if (x < 0 || y < 0 || x > width || y > height) this.focus(placeOf(unit).x, placeOf(unit).y);
  }

  /** Pick the unit pointed at, or else the middle of the map. */
  #enter() {
    const unit = this.#pointed?.isConnected ? this.#pointed : undefined;
    const at = unit ? placeOf(unit) : { x: this.viewport.x, y: this.viewport.y };
    if (this.#tape) this.#addToTape(at);
    else this.#tell("pick", at, unit ? [unit] : []);
  }

  /** @returns {Record<string, () => void>} By key. */
  #commands() {
    /** @param {number} dx @param {number} dy */
    const pan = (dx, dy) => () => {
      this.#point();
      this.#move(() => this.viewport.pan(dx * PAN_STEP, dy * PAN_STEP));
    };
    /** @param {number} factor */
    const zoom = (factor) => () => this.#move(() => this.viewport.zoom(factor));
    return {
      arrowleft: pan(1, 0),
      arrowright: pan(-1, 0),
      arrowup: pan(0, 1),
      arrowdown: pan(0, -1),
      "+": zoom(ZOOM_STEP),
      "=": zoom(ZOOM_STEP),
      "-": zoom(1 / ZOOM_STEP),
      "0": () => {
        this.fit(this.#fitted === "extent" ? "table" : "extent");
        this.frame.dispatchEvent(new Event("viewport"));
      },
      r: () => this.#measure(this.#tape ? null : []),
      n: () => this.#stepThroughUnits(1),
      p: () => this.#stepThroughUnits(-1),
      enter: () => this.#enter(),
      ...this.#tape && { escape: () => this.#measure(null) },
    };
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const command = this.#commands()[event.key.toLowerCase()];
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!command || modified || (event.key === "Enter" && event.target !== this.frame)) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  }
}
