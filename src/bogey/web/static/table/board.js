// The lock board on a second screen.

import { connect, request } from "../api.js";
import { byId, poll, root, show } from "./shared.js";

const token = connect("display").token || connect("referee").token;

poll(async () => {
  show((await request(root + "board", { token })).parts);
  const rows = [...byId("board").children].map((fleet) => fleet.childElementCount - 1);
  byId("board").style.setProperty("--rows", String(Math.max(7, ...rows)));
}, 1000);
