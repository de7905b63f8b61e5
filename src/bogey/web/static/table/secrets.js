// The game master's secrets. They are in the page only while they are on show.

import { request } from "../api.js";
import { MapView } from "../map.js";
import { byId, complain, root, takeOrders } from "./shared.js";
import { token } from "./steps.js";

const IDLE_MS = 90_000;
const dialog = /** @type {HTMLDialogElement} */ (byId("secrets"));
const area = byId("secret");
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

function stayAWhile() {
  clearTimeout(timer);
  timer = setTimeout(() => dialog.close(), IDLE_MS);
}

export async function openSecrets() {
  dialog.showModal();
  stayAWhile();
  await refreshSecrets();
}

export async function refreshSecrets() {
  if (!dialog.open) return;
  const html = await request(root + "secrets", { token, body: {} });
  if (!dialog.open) return;
  const folds = () => [...area.querySelectorAll("details")].filter((fold) => fold.dataset.keep);
  const opened = folds().filter((fold) => fold.open).map((fold) => fold.dataset.keep);
  area.innerHTML = html;
  for (const fold of folds()) fold.open = opened.includes(fold.dataset.keep);
  const frame = area.querySelector(".map-frame");
  if (frame instanceof HTMLElement) new MapView(frame);
}

export async function showLinks(renew = false) {
  const html = await request(root + "links", { token, body: { renew } });
  const list = area.querySelector("[data-links] > div");
  if (list) list.innerHTML = html;
}

takeOrders(area, token, true);
dialog.addEventListener("close", () => dialog.open || area.replaceChildren());
for (const kind of ["pointerdown", "keydown", "wheel"]) {
  dialog.addEventListener(kind, stayAWhile);
}
document.addEventListener(
  "visibilitychange",
  () => document.hidden && dialog.close(),
);
area.addEventListener("toggle", ({ target }) => {
  if (target instanceof HTMLElement && target.matches("[data-links][open]")) {
    showLinks().catch(complain);
  }
}, { capture: true });
