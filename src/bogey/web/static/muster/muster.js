// The muster: a seat buys its secret fleet. The page keeps only the text of the draft.

import { gameId } from "../api.js";
import { on, one } from "../dom.js";
import { once, onPress } from "../once.js";
import { handsOff, swapPanels } from "../play/swap.js";
import { Stored } from "../storage.js";
import { complain, sentence, toast } from "../toast.js";
import { upload } from "../upload.js";

/** @typedef {{game: string, draft: string, follows: boolean}} Kept */
/** @typedef {{tab: string, name: string, suite: number | null}} Looking */

const MOST_NOTES = 3;

/** The edit that a ship's name or place asks for. @param {HTMLFormElement} form */
function editOf(form) {
  const edit = JSON.parse(form.dataset.buy ?? "");
  for (const { name, type, value } of form.querySelectorAll("input")) {
    edit[name] = type !== "number" ? value : value ? Number(value) : null;
  }
  return edit;
}

/** @param {HTMLFormElement} form */
const isTypedIn = (form) =>
  [...form.querySelectorAll("input")].some((input) => input.value !== input.defaultValue);

/** Fills `#muster` and `#muster-bar`. Make one for a page, and call `refresh` at each status. */
export class Muster {
  /** @type {Looking} */
  looking = { tab: "buy", name: "", suite: null };
  decision = 0;
  /** @type {Promise<unknown>} Each tap waits for the draft that the last one left. */
  queue = Promise.resolve();

  /** @param {import("../api.js").Client} client @param {{side: string, seat: unknown}} status */
  constructor(client, { side, seat }) {
    this.client = client;
    /** @type {Stored<Kept>} */
    this.kept = new Stored(["muster", gameId, side, seat], { game: "", draft: "", follows: true });
    this.kept.watch(() => document.body.matches(".mustering") && this.refresh().catch(() => {}));
    this.listen();
  }

  /** Resolves to the refusal of the edit, if it was refused. @param {object} [edit] */
  refresh(edit, then = {}) {
    return this.inTurn(() => this.show(edit, then));
  }

  /** @template T @param {() => Promise<T>} work */
  inTurn(work) {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {object | undefined} edit
   * @param {Partial<Looking>} then What to look at if the edit is made.
   * @returns {Promise<string>}
   */
  async show(edit, then = {}) {
    const looking = { ...this.looking, ...then };
    const update = await this.client.post("muster/draft", { ...this.kept.get(), looking, edit });
    if (!update) return ""; // The muster has just closed, and the next status says so.
    const { game, draft, is_sent, refusal, notes } = update;
    if (refusal && Object.keys(then).length) return await this.show(undefined).then(() => refusal);
    this.looking = looking;
    this.decision = update.decision;
    const kept = this.kept.get();
    const isUntouched = !edit && (kept.follows || kept.game !== game);
    this.kept.set({ game, draft, follows: is_sent || isUntouched });
    await handsOff();
    swapPanels(update.panels);
    if (then.suite != null) one("#suite-ways").scrollIntoView({ block: "nearest" });
    if (notes.length) toast(notes.slice(0, MOST_NOTES).join(" "), "warn");
    return refusal;
  }

  /** Resolves to whether it was made. @param {Record<string, any>} edit */
  async change(edit) {
    const then = { rename: { name: edit.to?.trim() }, fit: { suite: null } }[String(edit.do)];
    const refusal = await this.refresh(edit, then);
    if (refusal) toast(sentence(refusal), "bad");
    return !refusal;
  }

  /** Takes up a name or place that has been typed. Resolves to whether none was refused. */
  async takeTyped() {
    const forms = [...one("#muster").querySelectorAll("form")].filter((form) => form.dataset.buy);
    // The name goes last, since a place is for the ship under its old one.
    for (const edit of forms.filter(isTypedIn).map(editOf).reverse()) {
      if (!await this.change(edit)) return false;
    }
    return true;
  }

  /** @param {File[]} chosen */
  async bring(chosen) {
    const most = Number(one("#fleet-files").dataset.most);
    const files = [];
    for (let room = most; room >= 0 && files.length < chosen.length;) {
      const file = /** @type {File} */ (chosen[files.length]);
      files.push(await upload(file, room));
      room -= file.size;
    }
    const refusal = await this.refresh({ do: "import", files }, { tab: "fleet", name: "" });
    if (refusal) one("#import-refusal").textContent = `${refusal}.`;
  }

  async send() {
    if (!await this.takeTyped()) return;
    await this.inTurn(async () => {
      await this.client.post("muster", { text: this.kept.get().draft, decision: this.decision });
      this.kept.set({ ...this.kept.get(), follows: true });
      await this.show(undefined);
    });
  }

  listen() {
    on("click", "button[data-buy]", (button) => {
      const step = () => this.change(JSON.parse(button.dataset.buy));
      if (button.matches("[data-once]")) once(button, step);
      else step().catch(complain);
    });
    on("submit", "form[data-buy]", (form, event) => {
      event.preventDefault();
      once(form, () => this.takeTyped());
    });
    on("click", "[data-open-part]", ({ dataset }) => {
      const then = { suite: null, ...JSON.parse(dataset.openPart) };
      this.takeTyped().then(() => this.refresh(undefined, then)).catch(complain);
    });
    on("change", "#fleet-files", (input) => {
      const files = [...input.files];
      input.value = "";
      if (files.length) this.bring(files).catch(complain);
    });
    on("submit", "#fleet-link", (form, event) => {
      event.preventDefault();
      once(form, () => this.bring([new File([form.elements.link.value], "share link")]));
    });
    onPress("#send-fleet", () => this.send());
    onPress("#take-fleet-back", async () => {
      await this.client.post("muster", {}, "DELETE");
      await this.refresh();
    });
    onPress("#fleet-as-sent", () => {
      this.kept.set({ ...this.kept.get(), follows: true });
      return this.refresh();
    });
  }
}
