// Written orders, a line a unit: on a player's phone, or typed in by the game master.
//
// A line shows what the server holds, unless something else has been typed there. That is a draft,
// which is marked as not sent, and outlasts every redraw until it is taken.

import { Refused } from "../api.js";
import { all, one } from "../dom.js";
import { toast } from "../toast.js";

/**
 * By the id of their form. One is `missed` once its writer knows that the table has moved on.
 * @typedef {Record<string, {text: string, refusal?: string, missed?: boolean}>} Drafts
 */

/**
 * Send each line of orders inside `area` when it is entered or left.
 * @param {HTMLElement} area @param {import("../api.js").Client} table
 * @param {{get: () => Drafts, set: (drafts: Drafts) => void}} drafts Where they are kept.
 * @param {boolean} forAnySide
 * @returns {() => void} What puts the drafts back after `area` has been redrawn.
 */
export function takeOrders(area, table, drafts, forAnySide) {
  /** @type {Map<string, string>} The text that is on its way from each form. */
  const sending = new Map();
  /** @param {Element} form */
  const inputOf = (form) => /** @type {HTMLInputElement} */ (one("input", form));

  /** @param {string} id @param {Drafts[string]} [draft] @returns {void} */
  function keep(id, draft) {
    const { [id]: _, ...others } = drafts.get();
    drafts.set(draft ? { ...others, [id]: draft } : others);
    showDrafts();
  }

  function showDrafts() {
    const kept = drafts.get();
    for (const form of all("form[data-orders]", area)) {
      const [input, draft] = [inputOf(form), kept[form.id]];
      // It was taken, though the answer never reached this page.
      if (draft?.text === input.defaultValue && !sending.has(form.id)) return keep(form.id);
      const text = draft?.text ?? input.defaultValue;
      if (input.value !== text) input.value = text;
      input.setAttribute("aria-invalid", String(Boolean(draft?.refusal)));
      const state = sending.has(form.id) ? "Sending." : draft?.refusal ?? "Not sent yet.";
      one(".unsent", form).textContent = draft ? state : "";
    }
  }

  /** @param {HTMLElement} form */
  async function send(form) {
    const { side, unit, asked } = JSON.parse(form.dataset.orders ?? "");
    const [{ id }, text] = [form, inputOf(form).value];
    if (sending.get(id) === text) return;
    sending.set(id, text);
    keep(id, { text });
    const body = { text: `${unit}: ${text}`, asked, ...(forAnySide ? { side } : {}) };
    let draft;
    try {
      const { lines } = await table.post(forAnySide ? "orders-for" : "orders", body);
      inputOf(form).defaultValue = text;
      one("output", form).textContent = `Orders are in. ${lines.join(" ")}`;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const why = error.message.replace(/^line 1\W+/, "");
      draft = { text, refusal: error.status ? `Not taken: ${why}` : `${why} Send it again.` };
      if (!form.offsetParent && forAnySide) warnOfRefusal();
      else if (!form.offsetParent) toast(`${unit}. ${draft.refusal}`, "bad");
    }
    if (sending.get(id) === text) sending.delete(id);
    if (drafts.get()[id]?.text === text) keep(id, draft);
    else showDrafts();
  }

  for (const kind of ["input", "change", "submit"]) {
    area.addEventListener(kind, (event) => {
      const form = /** @type {HTMLElement} */ (event.target).closest("form");
      if (!form?.dataset.orders) return;
      const { value, defaultValue } = inputOf(form);
      if (kind === "input") keep(form.id, value === defaultValue ? undefined : { text: value });
      else if (kind === "submit" || value !== defaultValue) send(form);
      if (kind === "submit") event.preventDefault();
    });
  }
  return showDrafts;
}

/** For a line that is out of sight. It names no ship, since the screen is public again. */
export function warnOfRefusal() {
  toast("A line of orders was not taken; look again under Secrets.", "bad");
}
