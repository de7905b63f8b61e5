// Orders that are typed. They are checked as they are typed. Until the draft has taken a line, the
// browser keeps it, so that neither a reload nor a lost connection loses it.

import { isField, on, one } from "../dom.js";
import { Stored } from "../storage.js";
import { toast } from "../toast.js";

const PAUSE_MS = 250;

/**
 * @typedef {object} Typed A line that the draft has not taken.
 * @property {string} field Its field's id.
 * @property {string} unit The unit that was selected.
 * @property {string} stamp The decision that it is for.
 * @property {import("./editor.js").Edit & {text: string}} edit
 */

/**
 * @param {import("./editor.js").OrderEditor} editor
 * @returns {() => Promise<string>} Takes up what is still being typed, and gives its fault if any.
 */
export function listenToTyping(editor) {
  /** @type {Stored<Typed | null>} */
  const kept = new Stored(["typed", ...editor.seat], /** @type {Typed | null} */ (null));
  let typed = kept.get();
  /** @type {{words: string, draft?: string} | undefined} Why it was not taken, and into what. */
  let fault;
  /** @type {Promise<string> | undefined} The check of `typed`, once it has begun. */
  let checking;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {Typed | null} line */
  function hold(line) {
    kept.set(typed = line);
    fault = checking = undefined;
  }

  /** @param {Typed} line */
  async function check(line) {
    const refusal = await editor.attempt(line.edit, { unit: line.unit }, line.stamp);
    if (typed !== line) return refusal;
    if (refusal) fault = { words: refusal, draft: editor.shown?.draft };
    else hold(null);
    checking = undefined;
    showTyped();
    if (refusal) {
      document.querySelector(".typed .error:not(:empty)")?.scrollIntoView({ block: "nearest" });
    }
    return refusal;
  }

  function takeUp() {
    clearTimeout(timer);
    return typed ? checking ??= check(typed) : Promise.resolve("");
  }

  /** A line stays in its field, with its fault, for as long as it could still be put right. */
  function showTyped() {
    const { shown } = editor;
    if (!typed || !shown) return;
    const field = document.getElementById(typed.field);
    const isInPlace = shown.stamp === typed.stamp && shown.focus.unit === typed.unit;
    if (!isField(field) || !isInPlace || (fault && fault.draft !== shown.draft)) {
      if (checking) return;
      const why = fault?.words ?? "the game has moved on";
      toast(`What you typed, "${typed.edit.text}", was not taken: ${why}`, "warn");
      return discard();
    }
    if (field.value !== typed.edit.text) field.value = typed.edit.text;
    field.ariaInvalid = String(Boolean(fault));
    one(".error", field.form ?? document).textContent = fault?.words ?? "";
  }

  /** The panel may not be drawn again, and must not go on showing a line that will not be sent. */
  function discard() {
    const field = document.getElementById(typed?.field ?? "");
    hold(null);
    if (!isField(field)) return;
    field.value = field.defaultValue;
    field.removeAttribute("aria-invalid");
    field.removeAttribute("data-typing");
    one(".error", field.form ?? document).textContent = "";
  }

  on("input", ".typed .mono", (field) => {
    field.dataset.typing = "";
    const { stamp = "", focus: { unit = "" } = {} } = editor.shown ?? {};
    const edit = { ...JSON.parse(field.form.dataset.types), text: field.value };
    hold({ field: field.id, unit, stamp, edit });
    clearTimeout(timer);
    timer = setTimeout(takeUp, PAUSE_MS);
  });
  on("submit", ".typed", async (form, event) => {
    event.preventDefault();
    const { id } = one(".mono", form);
    if (!await takeUp()) document.getElementById(id)?.blur();
  });
  on("focusout", ".typed .mono", () => fault || takeUp());
  // Safari leaves the caret in a field when a button is tapped, and its text would outlive its ship.
  for (const type of ["click", "pick"]) {
    document.addEventListener(type, ({ target }) => {
      const field = document.activeElement;
      const isElsewhere = target instanceof Element && !target.closest("label, .mono");
      if (isField(field) && field.matches(".typed .mono") && isElsewhere) field.blur();
    }, true);
  }
  on("click", ".typed [data-edit*=clear]", discard);

  editor.addEventListener("shown", showTyped);
  editor.addEventListener("shown", takeUp, { once: true });
  return takeUp;
}
