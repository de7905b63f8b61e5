// The game master's screen. The server draws it; this remembers which ships have been tapped.

import { onCondition } from "../condition.js";
import { all, ask, on, one, write } from "../dom.js";
import { once } from "../once.js";
import { handsOff, swapPanels } from "../play/swap.js";
import { complain, toast } from "../toast.js";
import { refreshSecrets, showSecrets, stillInSight, unfold } from "./secrets.js";
import { keepUp } from "./shared.js";
import { send, table, wishOf } from "./steps.js";
import "./tools.js";

/** @typedef {import("./steps.js").Screen} Screen */

const NOTHING = { ship: "", side: "", target: "", paint: false };
const PACE_MS = 60_000;
const UNEXPLAINED = "That did not go through; try it again under Secrets.";
let picked = NOTHING;
let asked = 0;
let busy = false;
/** The revisions that the screen shows, and that the stream last told of. */
let [drawn, heard] = [-1, -1];
/** By ship, the alien or later weapon that was last chosen for it. It is far down a long menu. */
const usualWeapons = new Map();

/** @param {typeof NOTHING} picks */
function query({ ship, target, paint }) {
  return String(new URLSearchParams({ ship, target, paint: String(paint) }));
}

async function refresh() {
  const mine = ++asked;
  const screen = await table.get(`screen?${query(picked)}`);
  if (mine === asked) draw(screen);
}

/** @param {Screen} screen */
function draw(screen) {
  drawn = screen.revision;
  Object.assign(picked, { ship: screen.ship, target: screen.target }); // Either may have left.
  const before = one("#said").textContent;
  swapPanels(screen.parts);
  if (one("#said").textContent !== before) one("#said").scrollTop = 0;
  write(one("#pace"), screen.pace);
  one("#pad").inert = false;
  markPicked();
  for (const option of /** @type {HTMLOptionElement[]} */ (all("#pad option[data-usual]"))) {
    if (option.value === usualWeapons.get(picked.ship)) option.selected = true;
  }
}

function markPicked() {
  for (const face of all("button.face")) {
    const key = face.dataset.piece;
    face.ariaPressed = String(key === picked.ship || key === picked.target);
  }
}

/** The old pad is dead until the new one comes, so that a quick tap cannot go to the wrong ship. */
function choose(/** @type {typeof NOTHING} */ choice) {
  picked = choice;
  one("#pad").inert = true;
  markPicked();
  return refresh();
}

/** The first tap is a ship, and a second on another side is its target. @param {DOMStringMap} data */
function tapPiece({ piece = "", side = "", paint }) {
  const paints = paint !== undefined;
  if (!paints && picked.ship && !picked.target && side !== picked.side) {
    return choose({ ...picked, target: piece });
  }
  const again = piece === picked.ship && !picked.target && paints === picked.paint;
  return choose(again ? NOTHING : { ship: piece, side, target: "", paint: paints });
}

/**
 * One change at a time.
 * @param {HTMLElement} control @param {string} route @param {Record<string, any>} wish
 */
async function change(control, route, wish) {
  if (busy) return toast("The last step is still on its way; then tap this one again.", "warn");
  busy = true;
  const madeWith = picked;
  const next = control.matches("[data-clear], [data-undo]") ? NOTHING : picked;
  const [done, mayAsk] = [control.dataset.toast, stillInSight(control)];
  // Once the screen shows an undo whose answer was lost, the next must not pass for its repeat.
  const picks = query(next) + (route === "undo" ? `&after=${drawn}` : "");
  try {
    const screen = await send(route, wish, picks, mayAsk);
    if (!screen) return;
    if (control.closest("[data-closes]")) control.closest("dialog")?.close();
    if (control instanceof HTMLFormElement) control.reset();
    if (done && mayAsk()) toast(done);
    // A quick game master may have tapped the next ship already.
    await Promise.all([refreshSecrets(), picked === madeWith ? moveOn(next, screen) : refresh()]);
  } finally {
    busy = false;
    if (heard > drawn) await catchUp();
  }
}

/** Show what another device has done: a step, or orders from a phone. */
async function catchUp() {
  await handsOff();
  await Promise.all([refresh(), refreshSecrets()]);
}

/** @param {typeof NOTHING} next @param {Screen} screen */
function moveOn(next, screen) {
  asked++; // Any screen that is still on its way is older.
  picked = next;
  draw(screen);
}

/** @param {HTMLButtonElement} button */
function press(button) {
  const data = button.dataset;
  if (data.piece) return tapPiece(data);
  if (data.step) return change(button, "steps", JSON.parse(data.step));
  if (data.undo) return change(button, "undo", JSON.parse(data.undo));
  if (data.mode) return choose({ ...picked, paint: data.mode === "paint" });
  if ("clear" in data) return choose(NOTHING);
  if ("secrets" in data) return showSecrets(all(".suites-fleet").length > 0);
  if ("close" in data || data.fires) button.closest("dialog")?.close();
  if (data.fires) {
    return choose({ ...NOTHING, ship: data.fires, side: data.side ?? "" });
  }
  if (data.open) ask(`#${data.open}`);
  if ("add" in data) {
    const dice = /** @type {HTMLInputElement} */ (button.form?.elements.namedItem("dice"));
    dice.value = `${dice.value} ${data.die}`.trim();
  }
}

let awaited = 0;

/**
 * The page is marked busy until it shows every answer.
 * @param {HTMLElement} control @param {Promise<unknown> | void} answer
 */
async function awaiting(control, answer) {
  if (!answer) return;
  const mayExplain = stillInSight(control);
  awaited++;
  one("main").ariaBusy = "true";
  await answer.catch((error) => complain(mayExplain() ? error : UNEXPLAINED));
  if (--awaited === 0) one("main").ariaBusy = null;
}

/** @param {HTMLElement} control @param {() => Promise<unknown> | void} step */
function stepOnce(control, step) {
  const question = control.closest("[data-confirm]")?.getAttribute("data-confirm") ?? "";
  once(control, () => awaiting(control, step()), { question });
}

// Dice, ships and a stepper's keys are tapped in quick succession on purpose.
on("click", "button", (button) => {
  const isStep = button.matches("[data-step]:not(.stepper *), [data-undo]");
  if (isStep) stepOnce(button, () => press(button));
  else awaiting(button, press(button));
});

on("change", "#pad [data-weapons]", (menu) => {
  usualWeapons.set(picked.ship, menu.value);
});

onCondition((setting, whose, control) =>
  awaiting(control, change(control, "steps", { do: "set", ...whose, ...setting }))
);

on("click", "[data-fold]:not([open]) > summary", (summary, tap) => {
  tap.preventDefault();
  stepOnce(summary, () => unfold(summary.parentElement)); // It may scroll a button under the finger.
});

on("submit", "[data-step], [data-volley], [data-retype]", (form, event) => {
  event.preventDefault();
  const wish = wishOf(form, event.submitter);
  if (wish.dice && (!wish.dice.length || wish.dice.some(Number.isNaN))) {
    return toast("Tap or type the dice that were rolled, each from 1 to 6.", "bad");
  }
  stepOnce(form, () => change(form, form.dataset.retype ? "retype" : "steps", wish));
});

// On a laptop, a die can be typed.
document.addEventListener("keydown", ({ key, target, repeat }) => {
  if (repeat || !/^\d$/.test(key) || target instanceof HTMLInputElement) return;
  const within = all("dialog[open]").at(-1) ?? one("#pad");
  const dice = all("[data-die]", within).filter((die) => die.offsetParent);
  const die = dice.find((face) => face.dataset.die === key);
  if (die && !one("#pad").inert) die.click();
  else if (dice.length && !die) {
    toast(`A die cannot show ${key}; type 1 to 6.`, "bad");
  }
});

keepUp(table.token, async ({ revision }) => {
  heard = revision;
  if (!busy && heard !== drawn) await catchUp(); // This page's own steps bring their screen.
});
setInterval(() => refresh().catch(() => {}), PACE_MS); // The stream tells of a lost connection.
