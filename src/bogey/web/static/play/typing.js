// Orders that are typed. They are checked as they are typed, and a fault is never lost.

import { on, one } from "../dom.js";
import { toast } from "../toast.js";

const PAUSE_MS = 250;

/**
 * @param {import("./editor.js").OrderEditor} editor
 * @returns {() => Promise<string>} Takes up what is still being typed, and gives its fault if any.
 */
export function listenToTyping(editor) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {{id: string, edit: import("./editor.js").Edit} | undefined} */
  let pending;
  /** @type {Promise<string>} */
  let fault = Promise.resolve("");

  /** @param {string} id @param {import("./editor.js").Edit} edit */
  async function check(id, edit) {
    const refusal = await editor.attempt(edit);
    const field = document.getElementById(id);
    if (field?.dataset.typing !== undefined) {
      field.ariaInvalid = String(Boolean(refusal));
      const error = one(".error", field.closest("form") ?? document);
      error.textContent = refusal;
      error.scrollIntoView({ block: "nearest" });
    }
    return refusal;
  }

  function takeUp() {
    clearTimeout(timer);
    if (pending) fault = check(pending.id, pending.edit);
    pending = undefined;
    return fault;
  }

  on("input", ".typed .mono", (field) => {
    field.dataset.typing = "";
    const edit = { ...JSON.parse(field.form.dataset.types), text: field.value };
    pending = { id: field.id, edit };
    clearTimeout(timer);
    timer = setTimeout(takeUp, PAUSE_MS);
  });
  on("submit", ".typed", async (form, event) => {
    event.preventDefault();
    const { id } = one(".mono", form);
    if (!await takeUp()) document.getElementById(id)?.blur();
  });
  on("focusout", ".typed .mono", () => pending && takeUp());

  // A faulty line stays in its field until the panel is drawn again without it.
  editor.addEventListener("shown", async () => {
    const last = fault;
    const refusal = await last;
    if (!refusal || last !== fault || document.querySelector(".typed [data-typing]")) return;
    fault = Promise.resolve("");
    toast(`What you typed was not taken: ${refusal}`, "warn");
  });
  return takeUp;
}
