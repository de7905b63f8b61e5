// A dialog that writes a doctrine as a bot's name, such as `default+caution@0.8+no-paint`.

import { all, ask, fromTemplate, on, one } from "../dom.js";

/** @param {HTMLInputElement} field It holds the name. */
async function tune(field) {
  const dialog = /** @type {HTMLDialogElement} */ (fromTemplate("#tuning"));
  const doctrines = JSON.parse(one("form", dialog).dataset.doctrines ?? "");
  const base = /** @type {HTMLSelectElement} */ (one("select", dialog));
  const numbers = /** @type {HTMLInputElement[]} */ (all("[data-parameter]", dialog));
  const bans = /** @type {HTMLInputElement[]} */ (all("[type=checkbox]", dialog));
  const usual = (/** @type {HTMLElement} */ number) =>
    doctrines[base.value][number.dataset.parameter ?? ""];

  /** @param {string[]} changes */
  function fill(changes) {
    const given = Object.fromEntries(changes.map((change) => change.split("@")));
    for (const it of numbers) it.value = given[it.dataset.parameter ?? ""] ?? usual(it);
    for (const ban of bans) ban.checked = ban.value in given;
  }

  const [name, ...changes] = field.value.toLowerCase().split("+").map((word) => word.trim());
  if (Object.hasOwn(doctrines, name)) base.value = name;
  fill(changes);
  base.addEventListener("change", () => fill([]));
  one("[data-cancels]", dialog).addEventListener("click", () => dialog.close());
  document.body.append(dialog);
  if (await ask("#tuner") === "use") {
    const changed = numbers.filter((it) => it.valueAsNumber !== usual(it));
    field.value = [
      base.value,
      ...changed.map((it) => `${it.dataset.parameter}@${it.valueAsNumber}`),
      ...bans.filter((ban) => ban.checked).map((ban) => ban.value),
    ].join("+");
  }
  dialog.remove();
}

on("click", "[data-tune]", ({ dataset }) => {
  tune(/** @type {HTMLInputElement} */ (one(`#${dataset.tune}`)));
});
