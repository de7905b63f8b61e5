// The game master's secrets. They are in the page only while they are on show.

import { all, element, one } from "../dom.js";
import { MapView } from "../map.js";
import { redraw } from "../play/swap.js";
import { takeOrders, warnOfRefusal } from "./orders.js";
import { table } from "./steps.js";

const IDLE_MS = 90_000;
const dialog = /** @type {HTMLDialogElement} */ (one("#secrets"));
const truth = /** @type {HTMLDetailsElement} */ (one("#truth"));
const area = one("#secret");
// The page's own toasts could outlast the dialog. These come before them.
const toasts = Object.assign(element("div", "toasts"), { role: "status" });
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let hidings = 0;
/** @type {{view: MapView, svg: string} | undefined} */
let map;
/** @type {import("./orders.js").Drafts} They name ships, so they are kept in memory alone. */
let unsent = {};
const drafts = { get: () => unsent, set: (/** @type {typeof unsent} */ now) => unsent = now };
const showDrafts = takeOrders(area, table, drafts, true);

/**
 * A test of whether an answer may still be shown to whoever used this control. What was asked for
 * under Secrets may name a ship, so it must not come up once they have been hidden.
 * @param {Element} control
 */
export function stillInSight(control) {
  const [isSecret, then] = [dialog.contains(control), hidings];
  return () => !isSecret || (dialog.open && hidings === then);
}

function stayAWhile() {
  clearTimeout(timer);
  timer = setTimeout(() => dialog.close(), IDLE_MS);
}

const openFolds = () => all("[data-fold][open]", dialog).map((fold) => fold.dataset.fold);

/** @returns {Promise<boolean>} Whether they were drawn. */
async function draw() {
  const [isWanted, folds] = [stillInSight(area), openFolds()];
  const drawn = await table.post("secrets", { folds });
  if (!isWanted()) return false;
  if (openFolds().some((fold) => !folds.includes(fold))) return draw();
  redraw(area, drawn.ships);
  showDrafts();
  if (drawn.map) drawMap(drawn.map);
  return true;
}

/** A map that is up already keeps its zoom. @param {string} svg */
function drawMap(svg) {
  if (!map) one("div", truth).innerHTML = one("#map-frame").innerHTML;
  const view = map?.view ?? new MapView(one(".map-frame", truth));
  if (svg !== map?.svg) view.show(svg);
  map = { view, svg };
}

/** The warning stays until they have come. @param {boolean} hasMap */
export async function showSecrets(hasMap) {
  if (!await draw()) return;
  truth.hidden = !hasMap;
  dialog.append(toasts);
  dialog.classList.add("on-show");
  one("#hide").focus();
}

export async function refreshSecrets() {
  if (dialog.matches(".on-show")) await draw();
}

/** Fetch what a fold holds, and open it. @param {HTMLDetailsElement} fold */
export async function unfold(fold) {
  const isWanted = stillInSight(fold);
  const html = await table.post("secrets/fold", { name: fold.dataset.fold });
  if (!isWanted()) return;
  fold.open = true;
  if (fold === truth) drawMap(html);
  else one("div", fold).innerHTML = html;
  fold.scrollIntoView({ block: "nearest" });
}

function hide() {
  hidings++;
  dialog.classList.remove("on-show");
  toasts.remove();
  // A question that was asked over the secrets may name a ship.
  for (const question of document.querySelectorAll("dialog")) question.close();
  if (area.querySelector('[aria-invalid="true"]')) warnOfRefusal();
  for (const part of [toasts, area, ...all("#truth > div, #die p")]) part.replaceChildren();
  truth.open = false;
  map = undefined;
}

dialog.addEventListener("close", hide);
for (const kind of ["pointerdown", "keydown", "wheel"]) {
  document.addEventListener(kind, stayAWhile);
}
document.addEventListener("visibilitychange", () => document.hidden && dialog.close());
