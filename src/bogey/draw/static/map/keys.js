/** The keys of a focused map, and the buttons that stand for some of them. */

/** @typedef {import("../map.js").MapView} MapView */

export const ZOOM_STEP = 1.4;
const PAN_STEP = 60;

/** @type {Record<string, (map: MapView) => void>} */
const KEYS = {
  arrowleft: (map) => map.pan(PAN_STEP, 0),
  arrowright: (map) => map.pan(-PAN_STEP, 0),
  arrowup: (map) => map.pan(0, PAN_STEP),
  arrowdown: (map) => map.pan(0, -PAN_STEP),
  "+": (map) => map.zoom(ZOOM_STEP),
  "=": (map) => map.zoom(ZOOM_STEP),
  "-": (map) => map.zoom(1 / ZOOM_STEP),
  "0": (map) => map.toggleFit(),
  r: (map) => map.ruler.toggle(),
  escape: (map) => map.ruler.toggle(),
  n: (map) => map.stepThroughUnits(1),
  p: (map) => map.stepThroughUnits(-1),
  enter: (map) => map.pickPointed(),
};

/** @type {Record<string, string>} */
const TOOLS = { in: "+", out: "-", fit: "0", ruler: "r" };

/** @param {MapView} map */
export function bindKeys(map) {
  map.frame.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const notOurs = event.ctrlKey || event.metaKey || event.altKey ||
      (key === "enter" && event.target !== map.frame) || (key === "escape" && !map.ruler.out);
    if (notOurs || !KEYS[key]) return;
    event.preventDefault();
    event.stopPropagation();
    KEYS[key](map);
  });
  for (const [tool, key] of Object.entries(TOOLS)) {
    const button = map.frame.querySelector(`[data-map-tool="${tool}"]`);
    button?.addEventListener("click", () => KEYS[key](map));
  }
}
