// A seat's alerts, such as orders that will not be played. Each stays until it is dismissed.

import { element } from "../dom.js";
import { once } from "../once.js";

/** The game page makes the edit that any button carries. @param {string} text */
function reuseButton(text) {
  const button = element("button", "small", "Put them back in my draft");
  button.dataset.edit = JSON.stringify({ action: "repeat", text });
  return button;
}

/**
 * Returns what shows a status's alerts in `holder`.
 * @param {HTMLElement} holder @param {import("../api.js").Client} client
 */
export function alertBanner(holder, client) {
  let shown = "";
  return (/** @type {import("./words.js").Status} */ { alerts, over, mode }) => {
    const canReuse = !over && mode !== "table";
    const numbers = alerts.map(({ number }) => number);
    const edition = `${numbers} ${canReuse}`;
    if (shown === edition) return;
    shown = edition;
    const dismiss = element("button", "small", "Got it");
    dismiss.onclick = () =>
      once(dismiss, () => client.post(`alerts/${numbers.at(-1)}`, {}, "DELETE"));
    const lines = alerts.flatMap(({ text, orders }) => [
      element("p", "", text),
      ...orders ? [element("pre", "small", orders)] : [],
      ...orders && canReuse ? [reuseButton(orders)] : [],
    ]);
    const said = element("div", "stack tight grow", ...lines);
    holder.replaceChildren(...alerts.length ? [said, dismiss] : []);
    if (alerts.length) holder.scrollIntoView({ block: "nearest" });
  };
}
