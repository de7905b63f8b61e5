// A player's phone: their own ships, their orders, and the board.

import { gameId, request } from "../api.js";
import { one } from "../dom.js";
import { admit } from "../gate.js";
import { handsOff, redraw, swapPanels } from "../play/swap.js";
import { alertBanner } from "../players/alerts.js";
import { Stored } from "../storage.js";
import { toast } from "../toast.js";
import { takeOrders } from "./orders.js";
import { keepUp, root } from "./shared.js";

const client = await admit();
const { token } = client;
/** @type {Stored<import("./orders.js").Drafts>} */
const drafts = new Stored(["table orders", gameId, token], {});
const showDrafts = takeOrders(one("#own"), token, drafts, false);
const showAlerts = alertBanner(one("#alerts"), client);

keepUp(token, async (status) => {
  const { parts: { own, ...others } } = await request(root + "phone", { token });
  await handsOff();
  const typed = Object.keys(drafts.get()).filter((id) => document.getElementById(id));
  showAlerts(status);
  swapPanels(others);
  redraw(one("#own"), own);
  showDrafts();
  if (typed.some((id) => !document.getElementById(id))) {
    toast("The table has moved on without orders that you had typed and not sent.", "warn");
  }
});
