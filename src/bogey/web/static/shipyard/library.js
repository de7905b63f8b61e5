// The shipyard's first page: importing, and the list of fleets.

import { leaveFor } from "../once.js";
import { toast } from "../toast.js";
import { address, onReturn, openPage, showList } from "./host.js";
import { acceptShips } from "./imports.js";

const list = () => showList("fleets");

acceptShips(async (keys) => {
  if (keys.length === 1) return leaveFor(address("shipyard/fleet", { key: keys[0] }));
  toast(`${keys.length} fleets imported. Open one to see its ships and any notes on them.`);
  await list();
});
onReturn(list);
await openPage(list);
