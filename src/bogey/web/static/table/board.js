// The lock board on a second screen, which nobody across the room can scroll.

import { connect } from "../api.js";
import { all } from "../dom.js";
import { swapPanels } from "../play/swap.js";
import { isFromTools, keepUp, masterToken, tableClient } from "./shared.js";

const SMALLEST = 0.4;
const PAGE_MS = 7000;
const token = isFromTools ? masterToken() : connect("display").token || masterToken();
const panels = all("#said, #board").reverse();
let shown = "";

/** @param {HTMLElement} panel */
const unseen = (panel) => panel.scrollHeight - panel.clientHeight - panel.scrollTop > 1;

/** Type shrinks until all of a panel shows, or to the least size that its style allows. */
function fit() {
  for (const panel of panels) {
    panel.scrollTop = 0;
    for (let scale = 1; scale >= SMALLEST; scale *= 0.93) {
      panel.style.setProperty("--fit", String(scale));
      if (!unseen(panel)) break;
    }
    panel.classList.toggle("paged", unseen(panel));
  }
}

/** What still does not fit is shown a page at a time, each from the first line that was cut. */
function turnPages() {
  for (const panel of panels) {
    const { top, bottom } = panel.getBoundingClientRect();
    const boxes = all("li, p, tr, .piece", panel).map((line) => line.getBoundingClientRect());
    const cut = boxes.filter((box) => box.bottom > bottom && box.top > top + 1);
    const step = Math.min(panel.clientHeight, ...cut.map((box) => box.top - top));
    panel.scrollTop = unseen(panel) ? panel.scrollTop + step : 0;
  }
}

addEventListener("resize", fit);
let timer = setInterval(turnPages, PAGE_MS);
keepUp(token, async () => {
  const { parts } = await tableClient(token).get("board");
  if (JSON.stringify(parts) === shown) return;
  shown = JSON.stringify(parts);
  swapPanels(parts);
  fit();
  clearInterval(timer);
  timer = setInterval(turnPages, PAGE_MS);
});
