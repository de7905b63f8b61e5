// The shipyard's first page: importing, and the list of fleets.

import { on, one } from "../dom.js";
import { toast } from "../toast.js";
import { acceptFiles, address, call, importing, openPage, upload } from "./host.js";

async function list() {
  one("#fleets").innerHTML = await call("fleets");
}

/** @param {File[]} files */
async function take(files) {
  const keys = await call("imports", { files: await Promise.all(files.map(upload)) });
  if (keys.length === 1) return location.assign(address("shipyard/fleet", { key: keys[0] }));
  toast(`${keys.length} fleets imported. Open one to see its ships and any notes on them.`);
  await list();
}

acceptFiles(take);
on("submit", "#link", (form, event) => {
  event.preventDefault();
  importing(() => take([new File([form.elements.link.value], "share link")]));
});
await openPage(list);
