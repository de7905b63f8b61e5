// Written orders, a line a unit: on a player's phone, or typed in by the game master.

import { Refused, request } from "../api.js";
import { toast } from "../toast.js";
import { root } from "./shared.js";

/**
 * Send each line of orders inside `area` when it is entered or left, and read it back beside it.
 * @param {HTMLElement} area @param {string} token @param {boolean} forAnySide
 */
export function takeOrders(area, token, forAnySide) {
  /** @param {Event} event */
  async function sendLine(event) {
    const form = /** @type {HTMLElement} */ (event.target).closest("form");
    if (!form?.dataset.orders) return;
    event.preventDefault();
    const { side, unit, asked } = JSON.parse(form.dataset.orders);
    const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
    const output = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
    const typed = input.value;
    if (form.dataset.sent === typed) return;
    form.dataset.sent = typed;
    const body = { text: `${unit}: ${typed}`, asked, ...(forAnySide ? { side } : {}) };
    try {
      const answer = await request(
        root + (forAnySide ? "orders-for" : "orders"),
        { token, body },
      );
      input.defaultValue = typed;
      input.ariaInvalid = "false";
      output.value = answer.lines.join(" ");
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      delete form.dataset.sent;
      input.ariaInvalid = "true";
      output.value = `Not taken: ${error.message.replace(/^line 1\W+/, "")}`;
      if (form.offsetParent) return;
      if (forAnySide) warnOfRefusal();
      else toast(`${unit}. ${output.value}`, "bad");
    }
  }
  area.addEventListener("submit", sendLine);
  area.addEventListener("change", sendLine);
}

/** For a line that is out of sight. It names no ship, since the screen is public again. */
export function warnOfRefusal() {
  toast("A line of orders was not taken; look again under Secrets.", "bad");
}
