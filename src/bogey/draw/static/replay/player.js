/** Steps through the turns that are already in the page. It asks no server for anything. */

import { all, on, one } from "../dom.js";
import { MapView } from "../map.js";
import { drawing, unpack } from "./unpack.js";

/** @typedef {[string, string, string, number]} SheetPlace Kind, side, name and the sheet's index. */
/** @typedef {{map: string, summary: string, sheets: SheetPlace[]}} Panel */
/** @typedef {{panels: [string, Panel][], logs: string}} Frame */

const REST_MS = 1400;
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" };

/** One audience's map. */
class MapPanel {
  /** @type {SheetPlace[]} */
  sheets = [];

  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    this.audience = section.dataset.audience ?? "";
    this.map = new MapView(one(".map-frame", section));
  }

  /** A hidden map is left as it is. @param {Frame} frame */
  show({ panels }) {
    if (this.section.hidden) return;
    const { map, summary, sheets } = /** @type {Panel} */ (new Map(panels).get(this.audience));
    this.map.show(map);
    this.sheets = sheets;
    one(".summary", this.section).textContent = summary;
  }

  async play() {
    if (!this.section.hidden) await this.map.play();
  }

  /** @param {import("../map.js").Thing} thing */
  sheetOf({ kind, side, name }) {
    return this.sheets.find((at) => at[0] === kind && at[1] === side && at[2] === name)?.[3];
  }
}

class Replay {
  index = -1;
  /** @type {Frame | undefined} The turn that is shown. */
  frame;
  /** Rises at each start and stop, so that a run knows when it has been overtaken. */
  runs = 0;
  /** @type {import("./unpack.js").Drawings | undefined} Unpacked when the first is asked for. */
  sheets;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.frames = /** @type {HTMLTemplateElement[]} */ (all("template[data-frame]", root));
    this.pictures = all(".picture", root).map((section) => new MapPanel(section));
    this.playButton = one('[data-go="play"]', root);
    this.last = this.frames.length - 1;
  }

  /** Show a turn, and play it if it follows the one shown. @param {number} index */
  async show(index) {
    if (index < 0 || index > this.last || index === this.index) return;
    const follows = index === this.index + 1;
    this.index = index;
    const frame = this.frame = /** @type {Frame} */ (unpack(this.frames[index]));
    for (const picture of this.pictures) picture.show(frame);
    const story = one(".story", this.root);
    const open = all("details[open]", story).map(({ dataset }) => dataset.log);
    story.innerHTML = one(".story", this.frames[index].content).innerHTML;
    one(".logs", story).innerHTML = frame.logs;
    for (const log of all("details", story)) {
      log.toggleAttribute("open", open.includes(log.dataset.log));
    }
    for (const element of all("[data-turn]", this.root)) {
      element.ariaCurrent = Number(element.dataset.turn) === index ? "step" : null;
    }
    const timeline = one(".timeline", this.root);
    const step = one("[aria-current]", timeline);
    timeline.scrollLeft = step.offsetLeft - (timeline.clientWidth - step.offsetWidth) / 2;
    if (follows) await Promise.all(this.pictures.map((picture) => picture.play()));
  }

  stop() {
    this.playButton.ariaPressed = "false";
    return ++this.runs;
  }

  async run() {
    const run = this.stop();
    this.playButton.ariaPressed = "true";
    while (run === this.runs) {
      await this.show(this.index < this.last ? this.index + 1 : 0);
      if (this.index === this.last && run === this.runs) this.stop();
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
  }

  /** @param {string} action A button's `data-go`, or a turn's place. */
  go(action) {
    if (action === "play") return this.playButton.ariaPressed === "true" ? this.stop() : this.run();
    this.stop();
    const steps = { first: 0, back: this.index - 1, next: this.index + 1, last: this.last };
    return this.show(steps[/** @type {keyof steps} */ (action)] ?? Number(action));
  }

  /** Show or hide a map, but never the last one. @param {HTMLElement} button */
  toggle(button) {
    const shown = button.ariaPressed !== "true";
    if (!shown && all(".picture:not([hidden])", this.root).length === 1) return;
    button.ariaPressed = String(shown);
    for (const picture of this.pictures.filter((each) => each.audience === button.dataset.show)) {
      picture.section.hidden = !shown;
      if (this.frame) picture.show(this.frame);
    }
  }

  /** @param {number} [place] */
  openSheet(place) {
    if (place === undefined) return;
    this.stop();
    const sheets = this.sheets ??= unpack(one("template[data-sheets]", this.root));
    one(".sheet-slot", this.root).innerHTML = drawing(sheets, place);
    /** @type {HTMLDialogElement} */ (one("dialog", this.root)).showModal();
  }
}

/** @param {HTMLElement} within Holds what `player.html` makes. */
export function startReplay(within) {
  const root = one(".replay", within);
  const replay = new Replay(root);
  for (const picture of replay.pictures) {
    const { map } = picture;
    map.frame.addEventListener("viewport", () => {
      for (const other of replay.pictures) if (other !== picture) other.map.follow(map);
    });
    map.frame.addEventListener("pick", (event) => {
      replay.openSheet(picture.sheetOf(/** @type {CustomEvent} */ (event).detail));
    });
  }
  on("click", "[data-show]", (button) => replay.toggle(button));
  on("click", "[data-go], [data-turn], .knowledge tr > :not(:first-child)", (control) => {
    replay.go(control.dataset.go ?? control.dataset.turn ?? String(control.cellIndex - 1));
    if (!control.closest(".transport")) root.scrollIntoView();
  });
  addEventListener("keydown", (event) => {
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    const action = event.key === " " && event.target === document.body ? "play" : KEYS[event.key];
    const target = /** @type {Element} */ (event.target);
    if (!action || modified || target.closest("dialog, .scroll[tabindex]")) return;
    event.preventDefault();
    replay.go(action);
  });
  const room = matchMedia("(max-width: 700px)").matches ? 2 : 4;
  for (const button of all("[data-show]", root).slice(room)) replay.toggle(button);
  // A game in progress opens at its latest turn, and a finished one at its start.
  replay.show(replay.pictures.length === 1 ? replay.last : 0);
}
