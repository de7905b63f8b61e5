// The question being put to the lab. The server draws its fields; see templates/lab/form.html.

import { hostKey, request } from "../api.js";
import { all, on, one } from "../dom.js";
import { storageKey } from "../storage.js";
import { reason } from "../toast.js";
import "./tuner.js";

/**
 * @typedef {object} Asked
 * @property {string} [question]
 * @property {string} [scenario]
 * @property {string} [draft]
 * @property {Record<string, string[][]>} options
 */

/** What a newcomer finds filled in. @type {Asked} */
const EXAMPLE = { options: { compare: [["fire_penalty", "1", "0"]] } };
/** These outlast a change of question. */
const SHARED = ["sensors", "rule", "seed"];
const KEPT = storageKey("lab", "asked");

const fields = one("#fields");
/** What the fields were drawn for. */
let drawn = EXAMPLE;
let drawings = 0;

/** Say what is wrong with the question, or with "" that nothing is. @param {string} words */
export function showSlip(words) {
  one("#slip").textContent = words;
}

/** The form as it stands. @returns {Asked} */
export function asked() {
  const value = (/** @type {string} */ selector) =>
    /** @type {HTMLInputElement} */ (one(selector)).value;
  const question = value("[name=question]:checked");
  /** @type {Asked["options"]} */
  const options = {};
  for (const row of all("[data-option]", fields)) {
    const name = row.dataset.option ?? "";
    const parts = all("select, input:not([type=checkbox]), input:checked", row);
    if (question !== drawn.question && !SHARED.includes(name)) continue;
    (options[name] ??= []).push(parts.map((part) => /** @type {HTMLInputElement} */ (part).value));
  }
  return { question, scenario: value("#scenario"), draft: drawn.draft, options };
}

/**
 * Fill the form in. If that is refused, it stays as it was.
 * @param {Asked} wanted @param {() => boolean} [isStale] Whether more has since been typed.
 */
export async function fill(wanted, isStale = () => false) {
  const drawing = ++drawings;
  const html = await request("api/lab/form", { token: hostKey(), body: wanted });
  if (drawing !== drawings) return;
  if (isStale()) return redraw();
  const [focused, wasOpen] = [document.activeElement?.id, document.querySelector("#more[open]")];
  fields.innerHTML = html;
  drawn = { question: "compare", ...wanted };
  if (wasOpen) one("#more").toggleAttribute("open", true);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  showSlip("");
}

/** Bring back what this tab last held, unless its scenario has gone. */
export function fillAsBefore() {
  return fill(JSON.parse(sessionStorage.getItem(KEPT) ?? "null") ?? EXAMPLE)
    .catch(() => fill(EXAMPLE));
}

async function redraw() {
  const wanted = asked();
  const typed = JSON.stringify(wanted);
  // A price has a scenario made for it, which is no use to any other question.
  if (wanted.question !== drawn.question) {
    if (wanted.question === "price" && wanted.scenario?.startsWith("built-in:")) {
      wanted.scenario = "";
    } else if (!wanted.scenario) delete wanted.scenario;
  }
  try {
    await fill(wanted, () => JSON.stringify(asked()) !== typed);
  } catch (refusal) {
    showSlip(reason(refusal));
  }
}

function keep() {
  if (fields.children.length) sessionStorage.setItem(KEPT, JSON.stringify(asked()));
}

on("change", "[data-redraws]", (control) => {
  // One ruling's values are no use to another.
  const line = control.closest(".keyed");
  for (const part of line ? all(":scope > :not(:first-child)", line) : []) part.remove();
  redraw();
});
on("click", "[data-extends]", (button) => {
  button.before(Object.assign(document.createElement("input"), { type: "hidden" }));
  redraw();
});
on("click", "[data-removes]", (button) => {
  button.closest("[data-option]").remove();
  redraw();
});
// A browser cannot point at a slip that is folded away.
fields.addEventListener("invalid", ({ target }) => {
  /** @type {Element} */ (target).closest("details")?.toggleAttribute("open", true);
}, true);
addEventListener("pagehide", keep);
document.addEventListener("visibilitychange", keep);
