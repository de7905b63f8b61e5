/** Turns a mouse, a wheel and fingers into taps, drags and zooms. */

/** @typedef {import("./viewport.js").Point} Point */

/**
 * Points are in pixels from the element's top left corner.
 * @typedef {object} Listener
 * @property {(at: Point, reach: number) => void} tap
 * @property {(at: Point | null, reach: number) => void} hover
 * @property {(from: Point, last: Point, to: Point) => void} drag
 * @property {(factor: number, at: Point, dx: number, dy: number) => void} zoom
 * @property {() => void} release
 */

const SLOP = 6;
const REACH = { touch: 26, mouse: 18 };

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Point} one @param {Point} other @returns {Point} */
export const midway = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/** @param {HTMLElement} element @param {Listener} listener */
export function listen(element, listener) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  let start = { x: 0, y: 0 };
  let moved = false;
  let pinched = false;

  /** @param {MouseEvent} event @returns {Point} */
  function place(event) {
    const box = element.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button > 1 || /** @type {Element} */ (event.target).closest("button, a")) return;
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, start = place(event));
    moved = pinched = down.size > 1;
  });

  element.addEventListener("pointermove", (event) => {
    const at = place(event);
    const last = down.get(event.pointerId);
    if (!last) return listener.hover(event.pointerType === "mouse" ? at : null, REACH.mouse);
    if (!moved && distance(start, at) < SLOP) return;
    moved = true;
    down.set(event.pointerId, at);
    const other = [...down.values()].find((point) => point !== at);
    if (other) {
      const factor = distance(at, other) / (distance(last, other) || 1);
      listener.zoom(factor, midway(last, other), (at.x - last.x) / 2, (at.y - last.y) / 2);
    } else if (!pinched) listener.drag(start, last, at);
  });

  /** @param {PointerEvent} event */
  function lift(event) {
    if (!down.delete(event.pointerId) || down.size) return;
    listener.release();
    if (moved || event.type === "pointercancel") return;
    listener.tap(place(event), event.pointerType === "mouse" ? REACH.mouse : REACH.touch);
  }
  element.addEventListener("pointerup", lift);
  element.addEventListener("pointercancel", lift);
  element.addEventListener("pointerleave", () => listener.hover(null, 0));

  element.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A pinch on a trackpad comes as small turns of the wheel, with Ctrl held.
    const step = Math.max(-0.4, Math.min(0.4, pixels * (event.ctrlKey ? 0.01 : 0.002)));
    listener.zoom(Math.exp(-step), place(event), 0, 0);
  }, { passive: false });
}
