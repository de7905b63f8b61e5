// The side panel's tabs, and the keys that press the page's buttons.

import { all, isField, on, one } from "../dom.js";

/** @param {string} name */
export function showTab(name) {
  getSelection()?.empty(); // A caret left in a hidden panel has the browser search the page for it.
  for (const tab of all("[role=tab]")) {
    const chosen = tab.id === `tab-${name}`;
    tab.ariaSelected = String(chosen);
    one(`#${tab.getAttribute("aria-controls")}`).hidden = !chosen;
  }
}

/** @param {string} selector */
function press(selector) {
  const control = all(selector)[0];
  // Orders are neither changed nor sent unseen, as by Ctrl+Enter in the chat.
  if (control?.closest("#page-orders[hidden], #send[hidden]")) return;
  if (isField(control)) control.focus();
  else control?.click();
}

/** Press the button beside the chosen one. @param {string} selector @param {number} by */
function pressNext(selector, by) {
  const buttons = all(selector);
  const chosen = buttons.findIndex((each) => (each.ariaPressed ?? each.ariaSelected) === "true");
  const next = buttons.at((chosen + by) % buttons.length);
  next?.click();
  return next;
}

/** @param {() => void} cancel What Escape does. */
export function listenToKeys(cancel) {
  /** @type {Record<string, () => unknown>} */
  const commands = {
    "[": () => pressNext(".fleet button", -1),
    "]": () => pressNext(".fleet button", 1),
    m: () => one(".map-frame").focus(),
    escape: cancel,
  };
  on("click", "[role=tab]", (tab) => showTab(tab.id.replace("tab-", "")));
  on("keydown", "[role=tab]", (_, { key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") {
      pressNext("[role=tab]", key === "ArrowLeft" ? -1 : 1)?.focus();
    }
  });
  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const key = event.key.toLowerCase();
    const typing = isField(event.target) || event.target instanceof HTMLSelectElement;
    const button = `[data-key="${CSS.escape(key)}"]`;
    if (event.ctrlKey || event.metaKey) {
      if (key === "enter") press("#usual-way");
      else if (key === "z" && !typing) press("#undo");
      else return;
    } else if (typing) {
      if (key !== "escape") return;
      /** @type {HTMLElement} */ (event.target).blur();
    } else if (Object.hasOwn(commands, key)) commands[key]();
    else if (document.querySelector(button)) press(button);
    else return;
    event.preventDefault();
  });
}
