// The list of scenarios to edit.

import { leaveFor, onPress } from "../once.js";
import { upload } from "../upload.js";
import { address, call, onReturn, openPage, showList } from "./host.js";
import { acceptFiles } from "./imports.js";

const list = () => showList("scenarios");

acceptFiles(async ([file]) => {
  const key = await call("scenarios", await upload(file));
  await leaveFor(address("shipyard/editor", { key }));
});
onPress("[data-delete]", async ({ dataset }) => {
  await call(address("scenario", { key: dataset.delete }), undefined, "DELETE");
  await list();
});
onReturn(list);
await openPage(list);
