// A player's phone: their own ships, their orders, and the board.

import { gameId } from "../api.js";
import { one } from "../dom.js";
import { admit } from "../gate.js";
import { followMuster } from "../muster/follow.js";
import { handsOff, redraw, swapPanels } from "../play/swap.js";
import { alertBanner } from "../players/alerts.js";
import { Stored } from "../storage.js";
import { toast } from "../toast.js";
import { takeOrders } from "./orders.js";
import { keepUp, tableClient } from "./shared.js";

const client = await admit();
const table = tableClient(client.token);
/** @type {Stored<import("./orders.js").Drafts>} */
const drafts = new Stored(["table orders", gameId, client.token], {});
const showDrafts = takeOrders(one("#own"), table, drafts, false);
const showAlerts = alertBanner(one("#alerts"), client);

/** A draft whose line has gone is told of once, and kept, since an undo may bring the line back. */
function tellOfMissed() {
  const kept = drafts.get();
  const texts = [];
  for (const [id, draft] of Object.entries(kept)) {
    const missed = !document.getElementById(id);
    if (missed && !draft.missed) texts.push(`“${draft.text}”`);
    draft.missed = missed;
  }
  drafts.set(kept);
  if (!texts.length) return;
  toast(`The table has moved on. Typed here, but never confirmed: ${texts.join(", ")}.`, "warn");
}

keepUp(client.token, async (status) => {
  const { parts: { own, ...others } } = await table.get("phone");
  await followMuster(client, status);
  await handsOff();
  showAlerts(status);
  swapPanels(others);
  redraw(one("#own"), own);
  showDrafts();
  tellOfMissed();
});
