/**
 * Brings a drawn map to life: pan, zoom, ruler, picking and playback. It holds no rule.
 *
 * The frame fires `pick`, whose detail is a `Picked`, and `viewport` when the user pans or zooms.
 */

import { all, one, write } from "./dom.js";
import { Overlay } from "./map/overlay.js";
import { listen } from "./map/gestures.js";
import { bindKeys, ZOOM_STEP } from "./map/keys.js";
import { keepLabelsInSight } from "./map/labels.js";
import { MOVE_MS, playBack } from "./map/playback.js";
import { Ruler } from "./map/ruler.js";
import { aim, drawScaleBar, keepAxesInSight, nearest, numbers, pieceOf } from "./map/scene.js";
import { Units } from "./map/units.js";
import { Viewport } from "./map/viewport.js";

/** @typedef {import("./map/viewport.js").Point} Point */
/** @typedef {import("./map/scene.js").Thing} Thing */
/** @typedef {import("./map/scene.js").Piece} Piece */
/** @typedef {Thing & Point & {near: Thing[]}} Picked `kind` is "space" if nothing is in reach. */

const SETTLE_MS = 140;
const SNAP = 16;

export class MapView {
  viewport = new Viewport();
  /** The viewport as it was last drawn. Between drawings the stage only slides and stretches. */
  #drawn = new Viewport();
  /** @type {"extent" | "whole" | null} What is kept in sight, until the user moves the map. */
  #fitted = "extent";
  /** @type {string | undefined} */
  #markup;
  /** @type {{markup?: string, units: Units, viewport: Viewport} | undefined} The last map. */
  #before;
  /** @type {Animation[]} */
  #playing = [];
  /** @type {Units | undefined} */
  #units;
  #overlay = new Overlay();
  /** @type {Record<string, string>} */
  #aids = {};
  /** @type {Piece | undefined} */
  #pointed;
  /** @type {Partial<Thing>} */
  #selected = {};
  /** @type {Set<string>} */
  #offered = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #settling;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement[]} [buttons] Those that lie over the map. Fitting leaves no unit under them.
   */
  constructor(frame, buttons = []) {
    this.frame = frame;
    this.buttons = buttons;
    this.stage = one(".map-stage", frame);
    this.ruler = new Ruler(frame, () => this.#layOver());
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
    this.#measure();
    new ResizeObserver(() => this.#measure()).observe(frame);
    this.#takeUp();
  }

  get svg() {
    return this.stage.querySelector("svg");
  }

  /** Swap in a new map, keeping the viewport and the selection. @param {string} markup */
  show(markup) {
    this.skip();
    this.#point();
    const [units, viewport] = [this.#units, Object.assign(new Viewport(), this.viewport)];
    const again = this.#before?.markup === markup ? this.#before.units : undefined;
    this.#before = units && { markup: this.#markup, units, viewport };
    this.#markup = markup;
    if (!this.viewport.width) this.#measure(); // It may have been hidden until now.
    const covered = this.#underButtons(); // Now, or the new map would be laid out twice.
    if (again) this.stage.replaceChildren(again.svg);
    else this.stage.innerHTML = markup;
    this.#takeUp(again, covered);
  }

  /** Play the change from the last map to this one. It may be played again. */
  async play() {
    this.skip();
    if (!this.#before || !this.#units || matchMedia("(prefers-reduced-motion)").matches) return;
    const { units, viewport } = this.#before;
    this.#playing = playBack(units, this.#units, this.#overlay.svg);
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

  /**
   * Lay plotting aids over the map, in place of those shown.
   * @param {Record<string, string>} aids SVG by name. One named `kind:name` goes with that unit.
   */
  overlay(aids) {
    this.#aids = aids;
    this.#layOver();
  }

  /** @param {string} [kind] @param {string} [name] @param {string} [side] For the truth's map. */
  select(kind, name, side) {
    this.#selected = { kind, name, side };
    this.#markSelected();
  }

  /** @param {string[]} names The units to mark as on offer. */
  highlight(names) {
    this.#offered = new Set(names);
    this.#markOffered();
  }

  /** @param {"extent" | "whole"} [what] The action, or all that there is. */
  fit(what = "extent") {
    this.#fitted = what;
    this.#draw();
  }

  toggleFit() {
    this.fit(this.#fitted === "extent" ? "whole" : "extent");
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
    const units = [...this.#units?.pieces ?? []].reverse();
    const index = this.#pointed ? units.indexOf(this.#pointed) : -1;
    const unit = units.at((index < 0 ? Math.min(step, 0) : index + step) % units.length);
    if (!unit) return;
    this.#point(unit);
    if (this.viewport.holds(unit)) return;
    this.focus(unit.x, unit.y);
    this.frame.dispatchEvent(new Event("viewport"));
  }

  /** Pick the unit pointed at, or else the middle of the map. */
  pickPointed() {
    const unit = this.#pointed?.element.isConnected ? this.#pointed : undefined;
    const { x, y } = unit ?? this.viewport;
    if (this.ruler.out) this.ruler.add({ x, y });
    else this.#pick({ x, y }, unit ? [unit] : []);
  }

  /**
   * Bring to life the map that is on the stage, if there is one.
   * @param {Units} [units] @param {DOMRect[]} [covered]
   */
  #takeUp(units, covered) {
    this.#units = this.#pointed = undefined;
    if (!this.svg) return;
    this.#units = units ?? new Units(this.svg);
    this.stage.append(this.#overlay.svg);
    this.#markSelected();
    this.#markOffered();
    this.#draw(covered);
  }

  #markSelected() {
    const { kind, name, side } = this.#selected;
    this.#units?.mark(
      "selected",
      (unit) => unit.kind === kind && unit.name === name && unit.side === (side ?? unit.side),
    );
  }

  #markOffered() {
    this.#units?.mark("offered", (unit) => this.#offered.has(unit.name));
  }

  #layOver() {
    const dots = this.#units?.pieces.filter((unit) => !this.#units?.isShown(unit)) ?? [];
    const unseen = new Set(dots.map(({ kind, name }) => `${kind}:${name}`));
    const aids = Object.entries({ ...this.#aids, tape: this.ruler.svg });
    this.#overlay.draw(aids.filter(([name, markup]) => markup && !unseen.has(name)));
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

  /** Only here, since asking for the frame's size has the browser lay out the whole page. */
  #measure() {
    const { clientWidth: width, clientHeight: height } = this.frame;
    Object.assign(this.viewport, { width, height });
    this.#draw();
  }

  /** @param {DOMRect[]} [covered] What is under the buttons, if that has just been measured. */
  #draw(covered) {
    const { svg, viewport, frame } = this;
    if (!svg || !viewport.width) return;
    if (this.#fitted) {
      this.#fitClearOf(covered ?? this.#underButtons(), numbers(svg.dataset[this.#fitted]));
    }
    Object.assign(this.#drawn, viewport);
    this.stage.style.transform = "";
    for (const sheet of [svg, this.#overlay.svg]) aim(sheet, viewport);
    this.#units?.layOut(viewport);
    this.#layOver();
    keepAxesInSight(svg, viewport);
    drawScaleBar(frame, viewport);
    keepLabelsInSight([...this.#units?.symbols ?? []], viewport, frame);
  }

  /** In pixels, from the frame's top left corner. */
  #underButtons() {
    return this.buttons.map((button) => {
      const [box, { x, y }] = [button, this.frame].map((each) => each.getBoundingClientRect());
      return new DOMRect(box.x - x, box.y - y, box.width, box.height);
    });
  }

  /**
   * A row of buttons is given room only if it would hide a unit.
   * @param {DOMRect[]} covered @param {number[]} extent
   */
  #fitClearOf(covered, extent) {
    const { viewport } = this;
    /** @type {(number | undefined)[]} */
    let [above, below] = [];
    viewport.fit(extent);
    // Twice, since making room for one row may put a unit under the other.
    for (const { left, right, top, bottom } of [...covered, ...covered]) {
      const hidesAUnit = this.#units?.pieces.some((unit) => {
        const { x, y } = viewport.toPixel(unit);
        return left < x && x < right && top < y && y < bottom;
      });
      if (!hidesAUnit) continue;
      if (top < viewport.height / 2) above = bottom;
      else below = viewport.height - top;
      viewport.fit(extent, above, below);
    }
  }

  /** @param {Point} pixel @param {number} reach In pixels. @param {string} [aids] A selector. */
  #near(pixel, reach, aids = "[data-pick]") {
    const { viewport } = this;
    const pieces = [...all(aids, this.#overlay.svg).map(pieceOf), ...this.#units?.pieces ?? []];
    return nearest(pieces, viewport.toTable(pixel), reach / viewport.scale);
  }

  /** A unit's centre, if one is near: ranges are centre to centre. @param {Point} pixel */
  #snapped(pixel) {
    return this.#near(pixel, SNAP, ".chosen")[0] ?? this.viewport.toTable(pixel);
  }

  /** @param {Point} at @param {Piece[]} near */
  #pick(at, near) {
    const { kind = "space", name = "", side = "" } = near[0] ?? {};
    /** @type {Picked} */
    const detail = { kind, name, side, ...at, near };
    this.frame.dispatchEvent(new CustomEvent("pick", { detail, bubbles: true }));
  }

  /** @param {Point} pixel @param {number} reach */
  #tap(pixel, reach) {
    this.skip();
    if (this.ruler.out) this.ruler.add(this.#snapped(pixel));
    else this.#pick(this.viewport.toTable(pixel), this.#near(pixel, reach));
  }

  /** @param {Point | null} pixel @param {number} reach */
  #hover(pixel, reach) {
    if (!pixel) return this.#point();
    const { x, y } = this.viewport.toTable(pixel);
    this.#point(this.#near(pixel, reach)[0], `${x.toFixed(1)}, ${y.toFixed(1)}`);
  }

  /** @param {Piece} [piece] @param {string} [otherwise] What to say if there is none. */
  #point(piece, otherwise = "") {
    if (piece?.element !== this.#pointed?.element) {
      if (this.#pointed?.kind === "move") this.#pointed.element.classList.remove("pointed");
      if (piece?.kind === "move") piece.element.classList.add("pointed");
      this.#units?.mark("pointed", (unit) => unit === piece);
      this.frame.classList.toggle("pointing", Boolean(piece));
      this.#pointed = piece;
    }
    const title = piece?.element.querySelector("title")?.textContent;
    const words = piece ? title ?? (piece.name || "Straight on") : otherwise;
    if (!this.ruler.out) write(one(".map-readout", this.frame), words);
  }
}
