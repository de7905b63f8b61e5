// A draft that the browser holds and the server draws: a design, or a scenario.
// templates/fields.html says how controls name their place in it.

import { all, on, one } from "../dom.js";
import { attempt } from "../forms.js";
import { morph } from "../morph.js";
import { call, download } from "./host.js";

/** @typedef {(string | number)[]} Path */
/** @typedef {{puts?: [Path, unknown][], change?: object, stroke?: string}} Edit */

const MOST_UNDOS = 200;

/** @param {HTMLInputElement} field */
function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number") return field.value === "" ? null : field.valueAsNumber;
  if (!("numbers" in field.dataset)) return field.value;
  const words = field.value.split(/[\s,;]+/).filter(Boolean);
  return words.length ? words.map((word) => Number.isFinite(+word) ? +word : word) : null;
}

/** The draft without what the page is merely looking at. @param {any} state */
const content = (state) => JSON.stringify({ ...state, looking: undefined });

export class Draft {
  /** @type {Edit[]} Made in order, each on the draft that the one before it left. */
  #waiting = [];
  #working = Promise.resolve();
  /** @type {any[]} */
  #before = [];
  /** Edits of one stroke, such as the typing of one field or one drag, are undone together. */
  #stroke = "";
  #saved = "";

  /** @param {string} route @param {any} state @param {(answer: any) => void} [show] */
  constructor(route, state, show = () => {}) {
    this.route = route;
    this.state = state;
    this.show = show;
    this.#saved = content(state);
    on("input", "[data-set]", (field) => {
      const { set } = field.dataset;
      this.edit({ puts: [[JSON.parse(set), valueOf(field)]], stroke: set });
    });
    on("click", "[data-put]", (button) => this.edit({ puts: JSON.parse(button.dataset.put) }));
    on("click", "[data-do]", (button) => this.edit({ change: JSON.parse(button.dataset.do) }));
    on("click", "#undo", () => this.#undo());
    addEventListener("beforeunload", (event) => {
      if (content(this.state) !== this.#saved) event.preventDefault();
    });
  }

  /** A waiting edit gives way to a later one of the same stroke. @param {Edit} edit */
  edit(edit = {}) {
    const last = this.#waiting.at(-1);
    if (last && edit.stroke && last.stroke === edit.stroke) Object.assign(last, edit);
    else {
      this.#waiting.push(edit);
      this.#working = this.#working.then(() => attempt(() => this.#next()));
    }
    return this.#working;
  }

  /** Post the draft, once every edit is in it. @param {string} path @param {object} [more] */
  async send(path, more = {}) {
    await this.#working;
    return call(`${this.route}/${path}`, { draft: this.state, ...more });
  }

  /** @param {object} [where] */
  async download(where) {
    const text = await this.send("file", where);
    download(this.state.name, text);
  }

  /** @param {object} where */
  async save(where) {
    await this.#working;
    const saving = content(this.state);
    const kept = await this.send("save", where);
    this.#saved = saving;
    return kept;
  }

  async #next() {
    const { puts = [], change, stroke = "" } = this.#waiting.shift() ?? {};
    const draft = structuredClone(this.state);
    for (const [path, value] of puts) {
      path.slice(0, -1).reduce((part, key) => part[key], draft)[path[path.length - 1]] = value;
    }
    const answer = await call(`${this.route}/draft`, { draft, change });
    if (content(answer.draft) !== content(this.state)) {
      if (!stroke || stroke !== this.#stroke) {
        this.#before = [...this.#before.slice(1 - MOST_UNDOS), this.state];
      }
      this.#stroke = stroke;
    }
    this.state = answer.draft;
    this.show(answer);
    // Panels that are already out of date would put back what has since been typed or ticked.
    if (!this.#waiting.length) this.#draw(answer);
  }

  /** @param {{panels: Record<string, string>, fault: string}} answer */
  #draw({ panels, fault }) {
    for (const [id, html] of Object.entries(panels)) morph(one(`#${id}`), html);
    one("#fault").textContent = fault;
    one("#undo").toggleAttribute("disabled", !this.#before.length);
    for (const button of all("[data-needs-sound]")) button.toggleAttribute("disabled", !!fault);
  }

  async #undo() {
    await this.#working;
    this.state = this.#before.pop() ?? this.state;
    this.#stroke = "";
    await this.edit();
  }
}
