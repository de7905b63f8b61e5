// What every table page does: keep its parts up to date, send orders and save files.

import { gameId, Refused, request } from "../api.js";
import { toast } from "../toast.js";

export const root = `api/tables/${encodeURIComponent(gameId)}/`;

/** @param {string} id */
export const byId = (
  id,
) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The server's refusals start in lower case, so that they can follow a place. */
export function sentence(/** @type {string} */ text) {
  return text[0].toUpperCase() + text.slice(1) +
    (/[.?]$/.test(text) ? "" : ".");
}

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refused)) throw error;
  toast(sentence(error.message), "bad");
}

/** @type {Map<string, string>} */
const shown = new Map();

/** Only a part that has changed is replaced. @param {Record<string, string>} parts */
export function show(parts) {
  for (const [id, html] of Object.entries(parts)) {
    if (shown.get(id) !== html) byId(id).innerHTML = html;
    shown.set(id, html);
  }
}

/**
 * Call `refresh` now and every so often. A lost connection is shown, and tried again.
 * @param {() => Promise<unknown>} refresh @param {number} ms
 */
export async function poll(refresh, ms) {
  try {
    if (!document.hidden) await refresh();
    document.body.classList.remove("cut-off");
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.status >= 400 && error.status < 429) {
      const notice = Object.assign(document.createElement("p"), {
        className: "notice bad",
      });
      notice.textContent = sentence(error.message);
      return document.querySelector("main")?.replaceChildren(notice);
    }
    document.body.classList.add("cut-off");
  }
  setTimeout(poll, ms, refresh, ms);
}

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
    const body = {
      text: `${unit}: ${typed}`,
      asked,
      ...(forAnySide ? { side } : {}),
    };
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
      if (!form.checkVisibility()) {
        toast("A line of orders was not taken; look again.", "bad");
      }
    }
  }
  area.addEventListener("submit", sendLine);
  area.addEventListener("change", sendLine);
}

/** @param {Blob} blob @param {string} ending */
export function save(blob, ending) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = `${gameId}-${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
