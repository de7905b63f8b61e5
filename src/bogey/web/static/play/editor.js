// The draft and what is selected. The server makes every change: this only asks, and shows.

import { one } from "../dom.js";
import { Stored } from "../storage.js";
import { complain, reason, toast } from "../toast.js";
import { showFleet } from "./fleet.js";
import { afterPaint, handsOff, redraw, unhurried } from "./swap.js";

/**
 * @typedef {object} Focus
 * @property {string} [unit]
 * @property {string} [verb]
 * @property {number | null} [place]
 * @property {string} [enemy]
 * @property {boolean} [text]
 * @property {boolean} [weapons]
 * @property {boolean} [sensors]
 */

/** @typedef {{action: string, text?: string, place?: number}} Edit */

/**
 * @typedef {object} Draft
 * @property {string} stamp Names its decision.
 * @property {string} draft
 * @property {boolean} [isUnsent] The referee is not known to have it.
 * @property {boolean} [isInDoubt] It was sent, and no answer came.
 */

/** @typedef {{turn: number, decision: number, text: string}} Orders */

/**
 * @typedef {object} EditorUpdate
 * @property {string} stamp
 * @property {number} revision
 * @property {string} edition
 * @property {boolean} whole
 * @property {string} draft
 * @property {boolean} is_sent
 * @property {Focus} focus
 * @property {Record<string, string>} panels
 * @property {Record<string, string>} states
 * @property {Record<string, string>} overlay
 * @property {string} selected
 * @property {[number, number, number] | null} close_up
 * @property {{prompt: string, picks: Record<string, string>, point: string}} aiming
 * @property {Record<string, string>} sends
 * @property {string[] | null} cautions A very large fleet's are worked out only by `checked`.
 * @property {string} refusal
 * @property {string} remark
 */

/** Fires `shown` whenever its panels have been replaced. */
export class OrderEditor extends EventTarget {
  /** @type {EditorUpdate | undefined} */
  shown;
  /** @type {Stored<Draft>} Every tab of this seat edits the one draft. */
  #draft;
  /** @type {Stored<Focus>} What was last open, for the next visit. Each tab has its own focus. */
  #lastFocus;
  /** @type {string[]} */
  #earlierDrafts = [];
  /** @type {Promise<unknown>} Taps are made in order, each on the draft that the last one left. */
  #queue = Promise.resolve();
  #waiting = 0;
  #showSheet = unhurried(one("#sheet"));

  /**
   * @param {import("../api.js").Client} client
   * @param {unknown[]} seat Names the seat in the browser's storage.
   */
  constructor(client, seat) {
    super();
    this.client = client;
    this.seat = seat;
    this.#draft = new Stored(["draft", ...seat], { stamp: "", draft: "" });
    this.#lastFocus = new Stored(["focus", ...seat], {});
    this.#draft.watch(() => this.followOtherTabs().catch(() => {})); // The next tap tries again.
  }

  /** Take over a draft that Bogey 0.1.0 kept under the player's name. @param {string} key */
  adoptDraft(key) {
    const old = JSON.parse(localStorage.getItem(key) ?? "null");
    if (old && !this.#draft.get().stamp) this.#draft.set({ stamp: old.stamp, draft: old.draft });
    localStorage.removeItem(key);
  }

  /** Show the draft that another tab has left. Resolves to whether there was one. */
  followOtherTabs() {
    return this.#inTurn(async () => {
      const isBehind = Boolean(this.shown) && !isSame(this.#draft.get(), this.shown);
      if (isBehind) await this.#ask({});
      return isBehind;
    });
  }

  /**
   * Catch up with the game. Rejects if the server cannot be reached.
   * @param {number} [revision] The game's, if it is known: the editor may be showing it already.
   */
  refresh(revision) {
    return this.#inTurn(async () => {
      if (!this.shown || this.shown.revision !== revision) await this.#ask({});
    });
  }

  /** Open or close something. @param {Focus} focus */
  look(focus) {
    const closing = "unit" in focus ? { verb: "", place: null } : {};
    return this.#inTurn(() => this.#ask({ ...closing, ...focus })).catch(complain);
  }

  /** @param {Edit} edit */
  async edit(edit) {
    const closing = edit.action === "swap" ? {} : { verb: "", place: null };
    const refusal = await this.attempt(edit, closing);
    if (refusal) toast(refusal, "warn");
  }

  /**
   * Make an edit, and learn why if it was not made.
   * @param {Edit} edit @param {Focus} [focus] @param {string} [stamp] The decision that it is for.
   */
  attempt(edit, focus = {}, stamp = this.shown?.stamp) {
    return this.#inTurn(async () => {
      const before = this.#draft.get();
      if (before.stamp !== stamp) return "the game has moved on since you chose that";
      const shown = await this.#ask(focus, { edit });
      if (shown.stamp === stamp && shown.draft !== before.draft) {
        this.#earlierDrafts.push(before.draft);
      }
      return shown.refusal;
    }).catch(reason);
  }

  /** Give orders, or with null take them back. @param {Orders | null} orders */
  send(orders) {
    return this.#inTurn(() => {
      const before = this.#draft.get();
      const putBack = (/** @type {boolean} */ isInDoubt) => {
        if (isSame(before, this.#draft.get())) this.#draft.set({ ...before, isInDoubt });
      };
      const onLeaving = () => putBack(true);
      // Now, since another tab may hear of the next turn before this one has its answer.
      this.#draft.set({ ...before, isUnsent: false });
      addEventListener("pagehide", onLeaving);
      return this.#ask({ verb: "", place: null }, { orders }, "desk/send").catch((error) => {
        putBack(before.isInDoubt || !error.status || error.status >= 500);
        throw error;
      }).finally(() => removeEventListener("pagehide", onLeaving));
    });
  }

  undo() {
    return this.#inTurn(async () => {
      const draft = this.#earlierDrafts.at(-1);
      if (draft === undefined) return toast("There is nothing to undo.");
      await this.#ask({ verb: "", place: null }, { draft });
      this.#earlierDrafts.pop();
    }).catch(complain);
  }

  /** What is shown once every tap so far has been answered. */
  settled() {
    return this.#inTurn(() => Promise.resolve(this.shown));
  }

  /** Wait until the answers to any taps that are under way are on the screen. */
  async painted() {
    if (!this.#waiting) return;
    await this.settled();
    await afterPaint();
  }

  /** `settled`, with all of the draft's cautions. */
  checked() {
    return this.#inTurn(async () =>
      this.shown?.cautions === null ? await this.#ask({}, { checking: true }) : this.shown
    );
  }

  /** @template T @param {() => Promise<T>} task @returns {Promise<T>} */
  #inTurn(task) {
    this.#count(1);
    const result = this.#queue.then(task).finally(() => this.#count(-1));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @param {number} more */
  #count(more) {
    this.#waiting += more;
    one("#page-orders").ariaBusy = String(this.#waiting > 0);
  }

  /**
   * @param {Focus} focus
   * @param {{edit?: Edit, draft?: string, orders?: Orders | null, checking?: boolean}} [change]
   * @returns {Promise<EditorUpdate>}
   */
  async #ask(focus, change, route = "desk") {
    const before = this.#draft.get();
    if (!isSame(before, this.shown)) this.#earlierDrafts = [];
    const tap = {
      stamp: before.stamp,
      draft: before.draft,
      edition: this.shown?.edition,
      focus: { ...(this.shown?.focus ?? this.#lastFocus.get()), ...focus },
      ...change,
    };
    /** @type {EditorUpdate} */
    const shown = await this.client.post(route, tap);
    const now = this.#draft.get();
    // Another tab changed the draft meanwhile, so the edit is made again on that one.
    if (!isSame(now, before) && !isSame(now, shown)) {
      return this.#ask(focus, now.stamp === before.stamp ? { edit: change?.edit } : {});
    }
    if (shown.stamp !== tap.stamp) this.#earlierDrafts = [];
    if (now.isUnsent && now.draft && isLaterInSameGame(shown, now)) {
      const words = now.isInDoubt
        ? "The game moved on, and this draft may not have reached the referee"
        : "The game moved on before you sent this draft";
      toast(`${words}: ${now.draft}`, "bad");
    }
    this.#draft.set({ stamp: shown.stamp, draft: shown.draft, isUnsent: !shown.is_sent });
    this.#lastFocus.set(shown.focus);
    await handsOff();
    const { sheet, ...panels } = shown.panels;
    for (const [id, html] of Object.entries(panels)) redraw(one(`#${id}`), html);
    if (sheet !== undefined) this.#showSheet(sheet);
    showFleet(shown);
    if (!shown.whole) shown.overlay = { ...this.shown?.overlay, ...shown.overlay };
    this.shown = shown;
    if (shown.remark) toast(shown.remark);
    this.dispatchEvent(new Event("shown"));
    return shown;
  }
}

/** @param {Draft} one @param {Draft} [other] */
function isSame(one, other) {
  return one.stamp === other?.stamp && one.draft === other.draft;
}

/** A stamp begins with its game's commitment. @param {Draft} one @param {Draft} other */
function isLaterInSameGame(one, other) {
  return one.stamp !== other.stamp && one.stamp.split(" ")[0] === other.stamp.split(" ")[0];
}
