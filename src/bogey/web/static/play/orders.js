// The orders panel: its buttons, and sending.

import { ask, element, on, one } from "../dom.js";
import { once } from "../once.js";
import { sentence, toast } from "../toast.js";
import { listenToTyping } from "./typing.js";

const CHANGED_ELSEWHERE = "Not sent. Another tab changed these orders: check them first.";

/**
 * Bring part of the orders panel into sight, if it is there.
 * @param {string} selector @param {ScrollLogicalPosition} [block]
 */
export function reveal(selector, block = "nearest") {
  document.querySelector(selector)?.scrollIntoView({ block, inline: "nearest" });
}

/** @param {import("./editor.js").OrderEditor} editor @param {import("./editor.js").Focus} focus */
export async function open(editor, focus) {
  await editor.look(focus);
  if (focus.unit) reveal(".fleet [aria-pressed=true]");
  if (focus.unit || focus.enemy) reveal(focus.enemy ? "#enemy" : "#unit", "start");
  else reveal(focus.text ? "#side" : "#unit .drawer");
}

/** @param {import("./editor.js").OrderEditor} editor */
export function listenToOrders(editor) {
  const takeUpTyping = listenToTyping(editor);

  /** @param {string} way */
  async function send(way) {
    const stamp = editor.shown?.stamp;
    if (await editor.followOtherTabs()) return toast(CHANGED_ELSEWHERE, "warn");
    const fault = await takeUpTyping();
    if (fault) return toast(`Not sent. ${sentence(fault)}`, "bad");
    const shown = await editor.checked();
    const text = shown?.sends[way];
    if (!shown || text === undefined || shown.stamp !== stamp) return;
    if (!shown.cautions) return toast(CHANGED_ELSEWHERE, "warn");
    if (way !== "pass" && !await confirmed(shown.cautions)) return;
    const [, turn, decision] = shown.stamp.split(" ").map(Number);
    await editor.send({ turn, decision, text });
    reveal("#received", "start");
  }

  /** @param {() => Promise<unknown>} step */
  function sendOnce(step) {
    once(one("#send"), () =>
      step().catch((error) => {
        const lost = error.status === 0;
        throw lost ? "No connection. Your draft is safe here: try again soon." : error;
      }));
  }

  on("click", "[data-way]", ({ dataset }) => sendOnce(() => send(dataset.way)));
  on("click", "#unready", () => sendOnce(() => editor.send(null)));
  on("click", "#undo", () => editor.undo());
  on("click", "[data-edit]", ({ dataset }) => editor.edit(JSON.parse(dataset.edit)));
  on("click", "[data-look]", ({ dataset }) => open(editor, JSON.parse(dataset.look)));
  on("change", "[data-choose]", (menu) => {
    editor.edit({ ...JSON.parse(menu.dataset.choose), text: menu.value });
  });
}

/** @param {string[]} cautions */
async function confirmed(cautions) {
  if (!cautions.length) return true;
  one("#cautions ul").replaceChildren(...cautions.map((words) => element("li", "", words)));
  // On the click, so that the orders are on their way while the page is restyled without the dialog.
  const agreed = new Promise((resolve) =>
    one("#cautions .primary").onclick = () => resolve("send")
  );
  return await Promise.race([agreed, ask("#cautions")]) === "send";
}
