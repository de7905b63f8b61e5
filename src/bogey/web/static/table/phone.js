// A player's phone: their own ships, their orders, and the board.

import { request } from "../api.js";
import { one } from "../dom.js";
import { admit } from "../gate.js";
import { takeOrders } from "./orders.js";
import { keepUp, root, show } from "./shared.js";

const { token } = await admit();
let asked = "";

takeOrders(one("#own"), token, false);
keepUp(token, async () => {
  const { parts, question } = await request(root + "phone", { token });
  // What is being typed, or has just been read back, stays until the question changes.
  if (question === asked && one("#own").querySelector("input:focus, [aria-invalid]")) {
    delete parts.own;
  }
  asked = question;
  show(parts);
});
