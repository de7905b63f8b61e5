// Building or refitting one design.

import { on, one } from "../dom.js";
import { attempt } from "../forms.js";
import { toast } from "../toast.js";
import { Draft } from "./draft.js";
import { address, asked, call, openPage } from "./host.js";

let where = { fleet: asked.get("fleet") ?? "", heading: asked.get("heading") ?? "" };

function showWhere() {
  one("#save-new").hidden = !where.heading;
  if (!where.fleet) return;
  one("#back").setAttribute("href", address("shipyard/fleet", { key: where.fleet }));
  one("#back").textContent = "Back to the fleet";
}

/** @param {Draft} draft @param {string} replacing The design that it takes the place of. */
async function save(draft, replacing) {
  const { fleet, heading, name } = await draft.save({ fleet: where.fleet, heading: replacing });
  where = { fleet, heading };
  history.replaceState(null, "", address("shipyard/design", where));
  showWhere();
  toast(`${heading} is saved in ${name}.`);
}

await openPage(async () => {
  const draft = new Draft("design", await call(address("design", where)));
  on("change", "#add", (list) => {
    if (list.value) draft.edit({ change: { do: "add", kind: list.value } });
  });
  on("click", "#save", () => attempt(() => save(draft, where.heading)));
  on("click", "#save-new", () => attempt(() => save(draft, "")));
  on("click", "#download", () => attempt(() => draft.download()));
  showWhere();
  await draft.edit();
});
