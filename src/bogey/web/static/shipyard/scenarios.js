// The list of scenarios to edit.

import { agrees, on, one } from "../dom.js";
import { attempt } from "../forms.js";
import { address, call, openPage } from "./host.js";
import { acceptFiles, upload } from "./imports.js";

async function list() {
  one("#scenarios").innerHTML = await call("scenarios");
}

acceptFiles(async ([file]) => {
  const key = await call("scenarios", await upload(file));
  location.assign(address("shipyard/editor", { key }));
});
on("click", "[data-delete]", async (button) => {
  const question = `${button.ariaLabel}? Games that were started from it are kept.`;
  if (!await agrees(question, "Delete")) return;
  attempt(async () => {
    await call(address("scenario", { key: button.dataset.delete }), undefined, "DELETE");
    await list();
  });
});
await openPage(list);
