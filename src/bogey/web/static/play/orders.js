// The orders panel: its buttons, and sending.

import { Refused } from "../api.js";
import { ask, element, on, one } from "../dom.js";
import { complain, toast } from "../toast.js";
import { listenToTyping } from "./typing.js";

/**
 * Bring part of the orders panel into sight, if it is there.
 * @param {string} selector @param {ScrollLogicalPosition} [block]
 */
export function reveal(selector, block = "nearest") {
  document.querySelector(selector)?.scrollIntoView({ block, inline: "nearest" });
}

/** @param {import("./desk.js").Desk} desk @param {import("./desk.js").Focus} focus */
export async function open(desk, focus) {
  await desk.look(focus);
  if (focus.unit) reveal(".fleet [aria-pressed=true]");
  if (focus.unit || focus.enemy) {
    reveal(focus.enemy ? "#enemy" : "#unit", "start");
  } else reveal("#unit .drawer");
}

/** @param {import("./desk.js").Desk} desk @param {import("../api.js").Client} client */
export function listenToOrders(desk, client) {
  const takeUpTyping = listenToTyping(desk);
  let sending = false;

  /** @param {string} way */
  async function send(way) {
    const stamp = desk.shown?.stamp;
    const fault = await takeUpTyping();
    if (fault) return toast(`Not sent. ${fault}`, "bad");
    const shown = await desk.settled();
    const text = shown?.sends[way];
    if (!shown || text === undefined || shown.stamp !== stamp) return;
    if (way !== "pass" && !await confirmed(shown.cautions)) return;
    const [, turn, decision] = shown.stamp.split(" ").map(Number);
    await client.post("orders", { turn, decision, text });
    await desk.refresh();
    if (desk.shown?.panels.receipt) reveal("#receipt", "start");
  }

  on("click", "[data-way]", async (button, event) => {
    // The second half of a double click would answer the next decision, unseen.
    if (sending || event.detail > 1) return;
    sending = true;
    one("#send").ariaBusy = "true";
    await send(button.dataset.way).catch((error) => {
      const lost = error instanceof Refused && error.status === 0;
      complain(lost ? "No connection. Your draft is safe here: send it again soon." : error);
    });
    one("#send").ariaBusy = "false";
    sending = false;
  });
  on("click", "#unready", () => client.delete("orders").catch(complain));
  on("click", "#undo", () => desk.undo());
  on(
    "click",
    "[data-edit]",
    (button) => desk.edit(JSON.parse(button.dataset.edit)),
  );
  on(
    "click",
    "[data-look]",
    (button) => open(desk, JSON.parse(button.dataset.look)),
  );
  on("change", "[data-choose]", (menu) => {
    desk.edit({ ...JSON.parse(menu.dataset.choose), text: menu.value });
  });
}

/** @param {string[]} cautions */
async function confirmed(cautions) {
  if (!cautions.length) return true;
  one("#cautions ul").replaceChildren(...cautions.map((words) => element("li", "", words)));
  return await ask("#cautions") === "send";
}
