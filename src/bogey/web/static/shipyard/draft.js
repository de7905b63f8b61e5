// A draft that the browser holds and the server draws: a design, or a scenario.
// templates/shipyard/fields.html says how controls name their place in it.

import { Refused } from "../api.js";
import { agrees, all, isField, on, one } from "../dom.js";
import { attempt } from "../forms.js";
import { morph } from "../morph.js";
import { once } from "../once.js";
import { toast } from "../toast.js";
import { call, download } from "./host.js";

/** @typedef {(string | number)[]} Path */
/** @typedef {{puts?: [Path, unknown][], change?: object, stroke?: string, typed?: boolean}} Edit */

const MOST_UNDOS = 200;
const RETRY_MS = 2000;
/** The changes that a double tap must not repeat. Ships and systems are added by quick taps. */
const NEVER_TWICE = /^(remove|scatter|add-(fleet|side|goal))/;

/** @param {HTMLInputElement} field */
function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number") return field.value === "" ? null : field.valueAsNumber;
  if (!("numbers" in field.dataset)) return field.value;
  const words = field.value.split(/[\s,;]+/).filter(Boolean);
  return words.length ? words.map((word) => Number.isFinite(+word) ? +word : word) : null;
}

/** The draft without what the page is merely looking at. @param {any} state */
const content = (state) => JSON.stringify({ ...state, looking: undefined, version: undefined });

/** A copy of a draft, with some of its values set. @param {any} state @param {Edit["puts"]} puts */
function withValues(state, puts = []) {
  const draft = structuredClone(state);
  for (const [path, value] of puts) {
    path.slice(0, -1).reduce((part, key) => part[key], draft)[path[path.length - 1]] = value;
  }
  return draft;
}

export class Draft {
  /** @type {Edit[]} Made in order, each on the draft that the one before it left. */
  #waiting = [];
  /** @type {Promise<unknown>} */
  #working = Promise.resolve();
  /** @type {any[]} */
  #before = [];
  /** Edits of one stroke, such as the typing of one field or one drag, are undone together. */
  #stroke = "";
  #saved = "";
  /** Where in this tab's storage unsaved work waits for a reload, or for Back. */
  #storedAt = location.href;
  #retry = 0;

  /** @param {string} route @param {any} state @param {(answer: any) => void} [show] */
  constructor(route, state, show = () => {}) {
    this.route = route;
    this.state = state;
    this.show = show;
    this.#saved = content(state);
    this.#restore();
    on("input", "[data-set]", (field) => {
      const { set } = field.dataset;
      this.edit({ puts: [[JSON.parse(set), valueOf(field)]], stroke: set, typed: true });
    });
    on("click", "[data-put]", (button) => this.edit({ puts: JSON.parse(button.dataset.put) }));
    on("click", "[data-do]", (button) => {
      const change = JSON.parse(button.dataset.do);
      if (NEVER_TWICE.test(change.do)) once(button, () => this.edit({ change }));
      else this.edit({ change });
    });
    on("click", "#undo", () => attempt(() => this.#inTurn(() => this.#undo())));
    addEventListener("beforeunload", (event) => this.#store() && event.preventDefault());
    addEventListener("pagehide", () => this.#store());
    document.addEventListener("visibilitychange", () => this.#store());
  }

  /** The draft with all that has been typed, whether or not the server has seen it. */
  get latest() {
    return withValues(this.state, this.#waiting.flatMap((edit) => edit.typed && edit.puts || []));
  }

  /** A waiting edit gives way to a later one of the same stroke. @param {Edit} edit */
  edit(edit = {}) {
    const last = this.#waiting.at(-1);
    if (last && edit.stroke && last.stroke === edit.stroke) Object.assign(last, edit);
    else {
      this.#waiting.push(edit);
      attempt(() => this.#inTurn(() => this.#next()));
    }
    return this.#working;
  }

  /** @param {object} [where] */
  async download(where) {
    const text = await this.#inTurn(() => this.#post("file", where));
    download(this.state.name, text);
  }

  /**
   * Save the draft. If another tab has saved over its original, offer to keep both.
   * @param {{as_copy?: boolean} & Record<string, unknown>} where
   * @returns {Promise<any>} Where it was saved, or null if it was not.
   */
  async save(where) {
    try {
      const kept = await this.#inTurn(async () => {
        const kept = await this.#post("save", where);
        this.state = { ...this.state, name: kept.name, version: kept.version };
        this.#saved = content(this.state);
        this.#store();
        return kept;
      });
      this.edit();
      return kept;
    } catch (error) {
      if (!(error instanceof Refused && error.status === 409) || where.as_copy) throw error;
      const keepsBoth = await agrees(`${error.message} Keep both?`, "Save as a copy");
      return keepsBoth ? this.save({ ...where, as_copy: true }) : null;
    }
  }

  /** Run a task once those before it have ended. @template T @param {() => Promise<T>} task */
  #inTurn(task) {
    const done = this.#working.then(task);
    this.#working = done.catch(() => {});
    return done;
  }

  /** @param {string} path @param {object} [more] */
  #post(path, more) {
    return call(`${this.route}/${path}`, { draft: this.state, ...more });
  }

  async #next() {
    const { puts, change, stroke = "", typed = false } = this.#waiting.shift() ?? {};
    const draft = withValues(this.state, puts);
    // What is typed is on the screen already, so it is in the draft whatever the server says.
    if (typed) this.#become(draft, stroke);
    clearTimeout(this.#retry);
    try {
      const answer = await this.#post("draft", { draft, change });
      this.#become(answer.draft, stroke);
      this.#draw(answer);
    } catch (error) {
      if (!(error instanceof Refused) || (error.status && error.status < 502)) throw error;
      one("#fault").textContent = "No connection to the server. What you type is kept.";
      this.#retry = setTimeout(() => this.edit(), RETRY_MS);
      if (change || (puts && !typed)) throw error;
    }
  }

  /** @param {any} state @param {string} stroke */
  #become(state, stroke) {
    if (content(state) !== content(this.state)) {
      if (!stroke || stroke !== this.#stroke) {
        this.#before = [...this.#before.slice(1 - MOST_UNDOS), this.state];
      }
      this.#stroke = stroke;
    }
    this.state = state;
  }

  /** @param {{panels: Record<string, string>, fault: string, news?: string}} answer */
  #draw(answer) {
    const { panels, fault, news } = answer;
    this.show(answer);
    if (news) toast(news, "warn");
    // Panels that are already out of date would put back what has since been typed or ticked.
    if (this.#waiting.length) return;
    for (const [id, html] of Object.entries(panels)) morph(one(`#${id}`), html);
    one("#fault").textContent = fault;
    one("#undo").toggleAttribute("disabled", !this.#before.length);
    for (const button of all("[data-needs-sound]")) button.toggleAttribute("disabled", !!fault);
  }

  async #undo() {
    const draft = { ...this.#before.at(-1) ?? this.state, version: this.state.version };
    const answer = await this.#post("draft", { draft });
    this.#before.pop();
    this.#stroke = "";
    this.state = answer.draft;
    // Safari leaves the caret in a field when a button is tapped, and such a field is not redrawn.
    if (isField(document.activeElement)) document.activeElement.blur();
    this.#draw(answer);
  }

  /** @returns {boolean} Whether there is unsaved work. */
  #store() {
    const draft = this.latest;
    const isUnsaved = content(draft) !== this.#saved;
    sessionStorage.removeItem(this.#storedAt);
    this.#storedAt = location.href;
    if (isUnsaved) sessionStorage.setItem(this.#storedAt, JSON.stringify(draft));
    return isUnsaved;
  }

  #restore() {
    const stored = sessionStorage.getItem(this.#storedAt);
    sessionStorage.removeItem(this.#storedAt);
    if (!stored) return;
    this.#become(JSON.parse(stored), "");
    toast("Your unsaved changes are back. Undo drops them.", "warn");
  }
}
