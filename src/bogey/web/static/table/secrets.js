// The game master's secrets. They are in the page only while they are on show.

import { request } from "../api.js";
import { MapView } from "../map.js";
import { all, element, one } from "../dom.js";
import { takeOrders, warnOfRefusal } from "./orders.js";
import { root } from "./shared.js";
import { token } from "./steps.js";

const IDLE_MS = 90_000;
const dialog = /** @type {HTMLDialogElement} */ (one("#secrets"));
const area = one("#secret");
// The page's own toasts would lie under the dialog, and could outlast it. These come before them.
const toasts = Object.assign(element("div", "toasts"), { role: "status" });
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

function stayAWhile() {
  clearTimeout(timer);
  timer = setTimeout(() => dialog.close(), IDLE_MS);
}

export async function openSecrets() {
  area.replaceChildren(element("p", "waiting", "Fetching the secrets"));
  dialog.append(toasts);
  dialog.showModal();
  stayAWhile();
  await refreshSecrets();
}

export async function refreshSecrets() {
  if (!dialog.open) return;
  const html = await request(root + "secrets", { token, body: {} });
  if (!dialog.open) return;
  const opened = all("details[open]", area).map((fold) => fold.id);
  area.innerHTML = html;
  for (const fold of all("details", area)) fold.toggleAttribute("open", opened.includes(fold.id));
  const frame = area.querySelector(".map-frame");
  if (frame instanceof HTMLElement) new MapView(frame);
}

function hide() {
  if (dialog.open) return;
  toasts.remove();
  toasts.replaceChildren();
  // A question that was asked over the secrets may name a ship.
  for (const question of document.querySelectorAll("dialog")) question.close();
  one("#die-wanted").textContent = "";
  if (area.querySelector('[aria-invalid="true"]')) warnOfRefusal();
  area.replaceChildren();
}

takeOrders(area, token, true);
dialog.addEventListener("close", hide);
for (const kind of ["pointerdown", "keydown", "wheel"]) {
  document.addEventListener(kind, stayAWhile);
}
document.addEventListener("visibilitychange", () => document.hidden && dialog.close());
