// Building or refitting one design.

import { one } from "../dom.js";
import { onPress } from "../once.js";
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

/** @param {Draft} draft @param {boolean} asCopy */
async function save(draft, asCopy) {
  const kept = await draft.save({ ...where, as_copy: asCopy });
  if (!kept) return;
  where = { fleet: kept.fleet, heading: kept.heading };
  history.replaceState(null, "", address("shipyard/design", where));
  showWhere();
  toast(`${kept.heading} is saved in ${kept.fleet_name}.`);
}

await openPage(async () => {
  const draft = new Draft("design", await call(address("design", where)));
  onPress("#save", () => save(draft, false));
  onPress("#save-new", () => save(draft, true));
  onPress("#download", () => draft.download());
  showWhere();
  await draft.edit();
});
