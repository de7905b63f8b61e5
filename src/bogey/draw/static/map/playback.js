/** Plays the change from one map to the next: things move, contacts change, shots land. */

import { all } from "../dom.js";
import { distance } from "./gestures.js";
import { placeOf } from "./scene.js";

/** @typedef {import("./viewport.js").Point} Point */
/** @typedef {import("./units.js").Units} Units */

export const MOVE_MS = 1100;
const FADE_MS = 350;
const SHOT_MS = 750;
const SHOT_GAP_MS = 330;
const MOST_FIRING_MS = 2600;
const MOST_DRIFTS = 200;

/** @param {HTMLElement} unit */
const identity = ({ dataset }) => `${dataset.pick}\n${dataset.side}\n${dataset.name}`;

/** @param {HTMLElement} unit */
const heading = (unit) => unit.querySelector(".pin > g[transform^=rotate]");

/** @param {Element | null} turned */
const angleOf = (turned) => Number(turned?.getAttribute("transform")?.match(/[\d.]+/)?.[0] ?? 0);

/**
 * Starts the animations. The new map is already in the page, and is left as it was drawn.
 * @param {Units} before @param {Units} after
 * @param {Element} aids What is plotted over it.
 * @returns {Animation[]}
 */
export function playBack(before, after, aids) {
  if (after.isSwarm) return [];
  const told = new Set(before.trails.map((trail) => trail.dataset.event));
  const news = after.trails.filter((trail) => trail.isConnected && !told.has(trail.dataset.event));
  const old = new Map(before.pieces.map(({ element }) => [identity(element), element]));
  const staying = new Set(after.pieces.map(({ element }) => identity(element)));
  const units = [...after.symbols].map(({ element }) => element);
  const moving = units.some((unit) => {
    const was = old.get(identity(unit));
    return was && distance(placeOf(was), placeOf(unit)) > 0;
  });
  const drifted = drifts(before.svg, after.svg);
  const moved = moving || drifted.length ? MOVE_MS : 0;
  const shots = news.filter((trail) => trail.matches(".shot"));
  const gap = Math.min(SHOT_GAP_MS, MOST_FIRING_MS / shots.length);
  const fired = moved + (shots.length && FADE_MS + gap * (shots.length - 1) + SHOT_MS / 2);

  const show = new Playback(after.svg, news, moved);
  for (const { piece, dx, dy } of drifted) {
    show.animate(piece, { transform: [`translate(${-dx}px, ${dy}px)`, "none"] }, 0, moved);
  }
  for (const unit of units) {
    const was = old.get(identity(unit));
    if (!was) show.arrive(unit, moved);
    else if (unit.matches(".wreck") && !was.matches(".wreck")) {
      show.fadeIn(unit, fired);
      show.depart(was, fired);
    } else show.travel(unit, was, placeOf(unit));
  }
  for (const { element } of before.symbols) {
    if (!staying.has(identity(element))) show.depart(element, fired);
  }
  shots.forEach((shot, index) => show.fire(shot, moved + FADE_MS + index * gap));
  for (const trail of news) {
    if (!trail.matches(".shot")) show.fadeIn(trail, trail.matches(".kill") ? fired : moved / 2);
  }
  if (moved) { for (const each of [aids, ...all(".overlay", after.svg)]) show.fadeIn(each, fired); }
  return show.animations;
}

/**
 * The terrain that has drifted, and how far. Every map of a game draws it in the same order.
 * @param {SVGSVGElement} before @param {SVGSVGElement} after
 */
function drifts(before, after) {
  const [old, pieces] = [all(".adrift", before), all(".adrift", after)];
  if (pieces.length !== old.length || pieces.length > MOST_DRIFTS) return [];
  return pieces.map((piece, index) => {
    const [from, to] = [placeOf(old[index]), placeOf(piece)];
    return { piece, dx: to.x - from.x, dy: to.y - from.y };
  }).filter(({ dx, dy }) => dx || dy);
}

class Playback {
  /** @type {Animation[]} */
  animations = [];

  /** @param {SVGSVGElement} map @param {HTMLElement[]} news @param {number} moveMs */
  constructor(map, news, moveMs) {
    this.map = map;
    this.news = news;
    this.moveMs = moveMs;
  }

  /**
   * @param {Element | null} element @param {PropertyIndexedKeyframes} frames
   * @param {number} delay @param {number} duration @param {FillMode} [fill]
   */
  animate(element, frames, delay, duration, fill = "backwards") {
    const animation = element?.animate(frames, { delay, duration, fill, easing: "ease-in-out" });
    if (animation) this.animations.push(animation);
    return animation;
  }

  /** @param {Element} element @param {number} delay */
  fadeIn(element, delay) {
    this.animate(element, { opacity: [0, 1] }, delay, FADE_MS);
  }

  /** A new contact flares as it is plotted. @param {HTMLElement} unit @param {number} delay */
  arrive(unit, delay) {
    this.fadeIn(unit, delay);
    if (unit.matches(".ghost")) return;
    const flare = {
      stroke: ["var(--side)", "transparent"],
      transform: ["scale(.4)", "scale(2.4)"],
    };
    this.animate(unit.querySelector(".halo"), flare, delay, 2 * FADE_MS, "none");
  }

  /** @param {HTMLElement} unit @param {HTMLElement} was @param {Point} end */
  travel(unit, was, end) {
    const { name, side } = unit.dataset;
    const track = this.news.find(({ dataset }) => dataset.of === name && dataset.side === side);
    const corners = track instanceof SVGPolylineElement ? [...track.points].slice(1, -1) : [];
    const route = [placeOf(was), ...corners.map(({ x, y }) => ({ x, y: -y })), end];
    const transform = route.map(({ x, y }) => `translate(${x}px, ${-y}px)`);
    this.animate(unit, { transform }, 0, this.moveMs, unit === was ? "both" : "backwards");
    if (!heading(was)) return;
    const to = angleOf(heading(unit));
    const from = to - ((to - angleOf(heading(was)) + 540) % 360 - 180);
    const turn = { transform: [`rotate(${from}deg)`, `rotate(${to}deg)`] };
    this.animate(heading(unit), turn, 0, this.moveMs);
  }

  /**
   * What is no longer on the map flies on to where it dies, or else fades where it was.
   * @param {HTMLElement} was @param {number} firedMs
   */
  depart(was, firedMs) {
    const { name, side } = was.dataset;
    const shade = /** @type {HTMLElement} */ (was.cloneNode(true));
    shade.removeAttribute("data-pick");
    const isSame = (/** @type {HTMLElement} */ { dataset }) =>
      dataset.name === name && dataset.side === side;
    const grave = all(".wreck", this.map).find(isSame) ??
      this.news.find((trail) => trail.matches(".kill") && trail.dataset.of === name);
    this.map.append(shade);
    if (grave) this.travel(shade, shade, placeOf(grave));
    const fading = this.animate(shade, { opacity: [1, 0] }, grave ? firedMs : 0, FADE_MS, "both");
    fading?.addEventListener("finish", () => shade.remove());
  }

  /** @param {HTMLElement} shot @param {number} delay */
  fire(shot, delay) {
    const flash = { strokeOpacity: [0, 1, 1, 0.28], strokeWidth: [1, 3.5, 2, 1] };
    this.animate(shot.querySelector(".beam"), flash, delay, SHOT_MS);
    const rise = { opacity: [0, 1, 1, 1, 0], transform: ["translateY(8px)", "translateY(-16px)"] };
    this.animate(shot.querySelector(".score"), rise, delay + 100, 1.4 * SHOT_MS);
    if (shot.matches(".miss")) return;
    const swell = { opacity: [0, 0.85, 0], transform: ["scale(.2)", "scale(1.7)"] };
    this.animate(shot.querySelector(".burst"), swell, delay + 100, SHOT_MS);
  }
}
