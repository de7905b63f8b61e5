// One fleet: its designs and ships. Each change is saved as it is made.

import { onCondition } from "../condition.js";
import { on, one } from "../dom.js";
import { morph } from "../morph.js";
import { leaveFor, once, onPress } from "../once.js";
import { toast } from "../toast.js";
import { address, asked, call, download, onReturn, openPage } from "./host.js";
import { acceptShips } from "./imports.js";

const key = asked.get("key") ?? "";
const route = address("fleet", { key });
/** The ship whose own sheet is open. */
let ship = "";

async function show() {
  const { fleet, paper } = await call(address("fleet", { key, ship }));
  morph(one("#fleet"), fleet);
  one("#paper").innerHTML = paper;
}

/** @param {HTMLElement} control @param {object} [more] */
function change(control, more) {
  const body = { ...JSON.parse(control.dataset.do ?? ""), ...more };
  once(control, async () => {
    const kept = await call(route, body).catch(async (error) => {
      if (error.status === 422) await show(); // Another tab may have changed the fleet.
      throw error;
    });
    await (kept === key ? show() : leaveFor(address("shipyard/fleet", { key: kept })));
  });
}

on("click", "button[data-do]", (button) => change(button));
on("change", "input[data-do]", (field) => change(field, { value: field.value }));
onPress("[data-ship]", ({ dataset }) => {
  ship = dataset.ship;
  return show();
});
onCondition(({ what, to: value }, whose) =>
  call(route, { do: "condition", what, value, ...whose }).finally(show)
);
onPress("#download", async () => {
  download(one("h1").innerText, await call(address("fleet.toml", { key })));
});
onPress("#delete", async () => {
  await call(route, undefined, "DELETE");
  await leaveFor("shipyard");
});
onReturn(show);
await openPage(async () => {
  await show();
  if (!document.getElementById("delete")) return; // A built-in fleet cannot be changed.
  one("#importer").hidden = false;
  acceptShips(async () => {
    await show();
    toast("Added to this fleet.");
  }, key);
});
