// A player's phone: their own ships, their orders, and the board.

import { connect, request } from "../api.js";
import { one } from "../dom.js";
import { takeOrders } from "./orders.js";
import { poll, root, show } from "./shared.js";

const { token } = connect("seat");
let asked = "";

takeOrders(one("#own"), token, false);
poll(async () => {
  const { own, ...others } = (await request(root + "phone", { token })).parts;
  // What is being typed, or has just been read back, stays until the question changes.
  const [question] = others.status.split("</h1>");
  const busy = one("#own").querySelector("input:focus, [aria-invalid]") &&
    question === asked;
  asked = question;
  show(busy ? others : { own, ...others });
}, 2000);
