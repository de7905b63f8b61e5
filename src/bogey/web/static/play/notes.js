// A player's own notes on contacts.

import { all, isField, on } from "../dom.js";
import { complain } from "../toast.js";

/**
 * @param {import("../api.js").Client} client
 * @returns {(panel: ParentNode) => void} Writes the notes into a panel.
 */
export function keepNotes(client) {
  /** @type {Record<string, string>} */
  let notes = {};

  /** @param {ParentNode} panel */
  function show(panel = document) {
    for (const place of all("[data-note]", panel)) {
      const text = notes[place.dataset.note ?? ""] ?? "";
      if (!isField(place)) place.textContent = text;
      else if (place.dataset.typing === undefined) place.value = text;
    }
  }

  on("input", "input[data-note]", (field) => field.dataset.typing = "");
  on("change", "input[data-note]", ({ dataset: { note: label }, value: text }) => {
    notes[label] = text;
    show();
    client.put("notes", { label, text }).catch(complain);
  });
  client.get("notes").then((kept) => {
    notes = { ...kept, ...notes };
    show();
  }, complain);
  return show;
}
