// One fleet: its designs and ships. Each change is saved as it is made.

import { agrees, on, one } from "../dom.js";
import { attempt } from "../forms.js";
import { morph } from "../morph.js";
import { toast } from "../toast.js";
import { address, asked, call, download, openPage } from "./host.js";
import { acceptShips } from "./imports.js";

const key = asked.get("key") ?? "";
const route = address("fleet", { key });

async function show() {
  morph(one("#fleet"), await call(route));
}

/** @param {object} change */
async function make(change) {
  const kept = await call(route, change);
  if (kept === key) await show();
  else location.assign(address("shipyard/fleet", { key: kept }));
}

on("click", "button[data-do]", async ({ dataset }) => {
  if (dataset.confirm && !await agrees(dataset.confirm, "Delete")) return;
  attempt(() => make(JSON.parse(dataset.do)));
});
on("change", "input[data-do]", ({ dataset, value }) => {
  attempt(() => make({ ...JSON.parse(dataset.do), value }));
});
on("click", "#download", () => {
  attempt(async () => download(one("h1").innerText, await call(address("fleet.toml", { key }))));
});
on("click", "#delete", async () => {
  const question = "Delete this fleet? Saved scenarios keep their own copies of its designs.";
  if (!await agrees(question, "Delete")) return;
  attempt(async () => {
    await call(route, undefined, "DELETE");
    location.assign("shipyard");
  });
});
await openPage(async () => {
  await show();
  if (!document.getElementById("delete")) return; // A built-in fleet cannot be changed.
  one("#importer").hidden = false;
  acceptShips(async () => {
    await show();
    toast("Added to this fleet.");
  }, key);
});
