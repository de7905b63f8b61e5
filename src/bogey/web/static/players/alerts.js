// A seat's alerts, such as orders that will not be played. Each stays until it is dismissed.

import { element } from "../dom.js";
import { once } from "../once.js";

/**
 * Returns what shows a status's alerts in `holder`.
 * @param {HTMLElement} holder @param {import("../api.js").Client} client
 */
export function alertBanner(holder, client) {
  let shown = "";
  return (/** @type {import("./words.js").Status} */ { alerts }) => {
    const numbers = alerts.map(({ number }) => number);
    if (shown === numbers.join()) return;
    shown = numbers.join();
    const dismiss = element("button", "small", "Got it");
    dismiss.onclick = () =>
      once(dismiss, () => client.post(`alerts/${numbers.at(-1)}`, {}, "DELETE"));
    const lines = alerts.flatMap(({ text, orders }) => [
      element("p", "", text),
      ...orders ? [element("pre", "small", orders)] : [],
    ]);
    holder.replaceChildren(...alerts.length ? [element("div", "", ...lines), dismiss] : []);
    if (alerts.length) holder.scrollIntoView({ block: "nearest" });
  };
}
