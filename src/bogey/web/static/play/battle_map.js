// The map: which moment it shows, the draft laid over it, and what a tap on it means.

import { all, on, one, write } from "../dom.js";
import { MapView } from "../map.js";
import { complain } from "../toast.js";
import { open, reveal } from "./orders.js";
import { swapPanels } from "./swap.js";
import { showTab } from "./tabs.js";

/**
 * @typedef {object} Moment
 * @property {string} edition
 * @property {string} map
 * @property {string} truth
 * @property {Record<string, string>} panels
 * @property {number[]} past
 * @property {number} since
 * @property {string} stamp
 */

/** With more end points than this in a tap's reach, the map zooms in so that one can be chosen. */
const MOST_UNDER_A_THUMB = 8;
const MOST_TURNS_KEPT = 4;
/** The kinds of range that each have a switch on the map. */
const RANGES = /** @type {const} */ (["weapons", "sensors"]);

/** @param {string} selector One of the map's switches. */
const isOn = (selector) => one(selector).ariaPressed === "true";

/** Fires `shown` whenever its panels have been replaced. */
export class BattleMap extends EventTarget {
  view = new MapView(one(".map-frame"), all("#plot button"));
  /** @type {Moment | undefined} */
  now;
  /** @type {number | undefined} The past turn on show, if it is not the present. */
  turn;
  /** @type {number | undefined} The past turn last asked for, which may still be on its way. */
  #wanted;
  #drawn = "";
  #selected = "";
  /** @type {Record<string, string>} Those of the moment on show. */
  #panels = {};
  /** @type {Map<string, Moment>} The past turns last looked at. */
  #fetched = new Map();

  /** @param {import("../api.js").Client} client @param {import("./editor.js").OrderEditor} editor */
  constructor(client, editor) {
    super();
    this.client = client;
    this.editor = editor;
    editor.addEventListener("shown", () => this.#layOver());
    on("pick", ".map-frame", (_, event) => this.#picked(event.detail));
    on("click", "#earlier", () => this.#step(-1).catch(complain));
    on("click", "#later", () => this.#step(1).catch(complain));
    on("click", "#tab-contacts", () => this.#fillPanels(true));
    on("click", "#again", () => this.watch().catch(complain));
    on("click", "#prompt-end", () => this.cancel());
    on("click", "#close-up", () => this.#zoom(!isOn("#close-up")));
    this.view.frame.addEventListener("viewport", () => one("#close-up").ariaPressed = "false");
    for (const kind of RANGES) {
      on("click", `#show-${kind}`, (it) => editor.look({ [kind]: it.ariaPressed !== "true" }));
    }
    on("click", "#show-truth", (button) => {
      button.ariaPressed = String(button.ariaPressed !== "true");
      this.toPresent();
    });
  }

  /** Show the present, and play back what led to it. @param {Moment} moment */
  advance(moment) {
    this.now = moment;
    one("#show-truth").hidden = !moment.truth;
    if (!this.toPresent()) return;
    if (isOn("#close-up")) this.#zoom(false);
    this.view.play();
  }

  /** @returns {boolean} Whether the map changed. */
  toPresent() {
    return this.now ? this.#show(this.now, undefined) : false;
  }

  leavePast() {
    this.#wanted = undefined;
    if (this.turn !== undefined) this.toPresent();
  }

  /** Leave the past, or stop aiming. */
  cancel() {
    if (this.turn === undefined) this.editor.look({ verb: "", place: null, enemy: "" });
    else this.toPresent();
  }

  /** Play the turn on show, or else the last, from where it began. */
  async watch() {
    const start = this.turn === undefined ? this.now?.since ?? -1 : this.turn - 1;
    if (!this.now?.past.includes(start)) return;
    const before = await this.#past(start);
    this.view.show(before.map);
    this.view.show(this.#drawn);
    await this.view.play();
  }

  /** Go close to the selected unit, or back to the whole battle. @param {boolean} close */
  #zoom(close) {
    const place = close && this.editor.shown?.close_up;
    if (place) this.view.focus(...place);
    else this.view.fit();
    one("#close-up").ariaPressed = String(Boolean(place));
  }

  /** A rewind can change the past, but changes the present too. @param {number} turn */
  async #past(turn) {
    const [fetched, key] = [this.#fetched, `${this.now?.edition} ${turn}`];
    const moment = fetched.get(key) ?? await this.#fetch(turn);
    fetched.set(key, moment);
    for (const old of [...fetched.keys()].slice(0, -MOST_TURNS_KEPT)) fetched.delete(old);
    return moment;
  }

  /** @param {number} turn @returns {Promise<Moment>} */
  #fetch(turn) {
    one("#plot").ariaBusy = "true";
    return this.client.get(`moment?turn=${turn}`).finally(() => one("#plot").ariaBusy = "false");
  }

  /** @param {number} by */
  async #step(by) {
    const moments = [...this.now?.past ?? [], undefined];
    const index = moments.indexOf(this.turn) + by;
    if (index < 0 || index >= moments.length) return;
    const turn = this.#wanted = moments[index];
    if (turn === undefined) return void this.toPresent();
    const moment = await this.#past(turn);
    if (turn === this.#wanted && this.#show(moment, turn) && by > 0) this.view.play();
  }

  /** @param {Moment} moment @param {number | undefined} turn */
  #show(moment, turn) {
    const map = isOn("#show-truth") && moment.truth ? moment.truth : moment.map;
    const changed = map !== this.#drawn;
    this.turn = this.#wanted = turn;
    this.#drawn = map;
    if (changed) this.view.show(map);
    this.#panels = moment.panels;
    this.#fillPanels(turn === undefined || !one("#page-contacts").hidden);
    one("#when").textContent = turn === undefined ? "Now" : turn ? `End of turn ${turn}` : "Set-up";
    one("#earlier").ariaDisabled = String((turn ?? Infinity) <= (moment.past[0] ?? Infinity));
    one("#later").ariaDisabled = String(turn === undefined);
    this.#layOver();
    return changed;
  }

  /** A past turn's list of contacts waits until its tab is opened. @param {boolean} withContacts */
  #fillPanels(withContacts) {
    const { contacts: _, ...others } = this.#panels;
    swapPanels(withContacts ? this.#panels : others);
    this.dispatchEvent(new Event("shown"));
  }

  #layOver() {
    const inPast = this.turn !== undefined;
    const isCurrent = !inPast && !this.now?.truth && this.editor.shown?.stamp === this.now?.stamp;
    const shown = isCurrent ? this.editor.shown : undefined;
    this.view.select(...split(shown?.focus.enemy || shown?.selected || ""));
    this.view.overlay(shown?.overlay ?? {});
    this.view.highlight(Object.keys(shown?.aiming.picks ?? {}).map((pick) => split(pick)[1]));
    if (shown && isOn("#close-up") && (shown.aiming.prompt || shown.selected !== this.#selected)) {
      this.#zoom(!shown.aiming.prompt);
    }
    this.#selected = shown?.selected ?? "";
    const prompt = inPast ? one("#when").textContent : shown?.aiming.prompt;
    one("#prompt").hidden = !prompt;
    write(one("#prompt span"), prompt ?? "");
    write(one("#prompt-end"), inPast ? "Back to now" : "Cancel");
    for (const ranges of RANGES) {
      one(`#show-${ranges}`).ariaPressed = String(this.editor.shown?.focus[ranges] ?? true);
    }
  }

  /** @param {import("../map.js").Picked} picked */
  async #picked({ x, y, near }) {
    const { editor } = this;
    const shown = await editor.settled();
    if (!shown || this.turn !== undefined || this.now?.truth) return;
    const { picks, point, prompt } = shown.aiming;
    const things = near.map(({ kind, name }) => `${kind}:${name}`);
    const target = things.find((thing) => thing in picks);
    // A second tap on a crowded spot reaches what lies under the thing already chosen.
    const thing = things.find((each) => each !== shown.selected && each !== shown.focus.enemy);
    const [kind, name] = split(thing ?? things[0] ?? "");
    showTab("orders");
    if (target) return editor.edit(JSON.parse(picks[target]));
    if (point && (prompt || !thing)) {
      return editor.edit(JSON.parse(point.replace("X, Y", `${x.toFixed(1)}, ${y.toFixed(1)}`)));
    }
    if (kind === "move") {
      const crowd = near.filter((each) => each.kind === "move").length;
      const isTooFine = crowd > MOST_UNDER_A_THUMB && matchMedia("(pointer: coarse)").matches;
      if (isTooFine && !isOn("#close-up")) this.#zoom(true);
      await editor.edit({ action: "move", text: name });
      return reveal("#unit [aria-label=Move]");
    }
    if (kind === "ship" || kind === "group") {
      return open(editor, { unit: name, enemy: "" });
    }
    return open(editor, { enemy: kind ? `${kind}:${name}` : "", verb: "" });
  }
}

/** @param {string} pick `kind:name` @returns {[string, string]} */
function split(pick) {
  const [kind, ...name] = pick.split(":");
  return [kind, name.join(":")];
}
