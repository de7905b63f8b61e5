// The lock board on a second screen.

import { connect, request } from "../api.js";
import { all } from "../dom.js";
import { isFromTools, keepUp, masterToken, root, show } from "./shared.js";

const SMALLEST = 0.4;
const token = isFromTools ? masterToken() : connect("display").token || masterToken();
let shown = "";

/** Nobody can scroll a screen across the room, so its type shrinks until all of it shows. */
function fit() {
  for (const panel of all("#board, #said")) {
    for (let scale = 1; scale >= SMALLEST; scale *= 0.93) {
      panel.style.setProperty("--fit", String(scale));
      if (panel.scrollHeight <= panel.clientHeight) break;
    }
  }
}

addEventListener("resize", fit);
keepUp(token, async () => {
  const { parts } = await request(root + "board", { token });
  if (JSON.stringify(parts) === shown) return;
  shown = JSON.stringify(parts);
  show(parts);
  fit();
});
