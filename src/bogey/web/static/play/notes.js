// A player's own notes on contacts. The browser keeps each one until the server has it.

import { all, isField, on } from "../dom.js";
import { Stored } from "../storage.js";
import { complain } from "../toast.js";

const PAUSE_MS = 800;

/**
 * @param {import("../api.js").Client} client @param {unknown[]} seat Names the seat in storage.
 * @returns {(panel: ParentNode) => void} Writes the notes into a panel.
 */
export function keepNotes(client, seat) {
  /** @type {Stored<Record<string, string>>} */
  const unsent = new Stored(["notes", ...seat], {});
  let notes = new Map(Object.entries(unsent.get()));
  /** @type {Promise<unknown>} */
  let saving = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {ParentNode} panel */
  function show(panel = document) {
    for (const place of all("[data-note]", panel)) {
      const text = notes.get(place.dataset.note ?? "") ?? "";
      if (!isField(place)) place.textContent = text;
      else if (place.value !== text) place.value = text;
    }
  }

  async function sendUnsent() {
    for (const [label, text] of Object.entries(unsent.get())) {
      try {
        await client.put("notes", { label, text });
        const { [label]: latest, ...others } = unsent.get();
        if (latest === text) unsent.set(others);
      } catch (/** @type {any} */ error) {
        if (error.status === 0) return saveIn(PAUSE_MS);
        complain(error); // A note that is refused must not hold up the rest.
      }
    }
  }

  function saveIn(/** @type {number} */ ms) {
    clearTimeout(timer);
    timer = setTimeout(() => saving = saving.then(sendUnsent), ms);
  }

  on("input", "input[data-note]", ({ dataset, value }) => {
    dataset.typing = "";
    notes.set(dataset.note, value);
    unsent.set({ ...unsent.get(), [dataset.note]: value });
    show();
    saveIn(PAUSE_MS);
  });
  on("change", "input[data-note]", () => saveIn(0));
  client.get("notes").then((kept) => {
    notes = new Map([...Object.entries(kept), ...notes]);
    show();
    saveIn(0);
  }, complain);
  return show;
}
