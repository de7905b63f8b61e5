// The game master's screen. The server draws it; this remembers which ships have been tapped.

import { gameId, request, send } from "../api.js";
import { toast } from "../toast.js";
import { openSecrets, refreshSecrets, showLinks } from "./secrets.js";
import { byId, complain, poll, root, save, show } from "./shared.js";
import { ask, fieldsOf, take, token, undo, volley } from "./steps.js";

const NOTHING = { ship: "", side: "", target: "", paint: false };
let picked = NOTHING;
let asked = 0;
let busy = false;

async function refresh() {
  const mine = ++asked;
  const { ship, target, paint } = picked;
  const query = new URLSearchParams({ ship, target, paint: String(paint) });
  const { parts, pace } = await request(`${root}screen?${query}`, { token });
  if (mine !== asked) return;
  show(parts);
  byId("pace").textContent = pace;
  byId("pad").inert = false;
  markPicked();
}

function markPicked() {
  for (const face of document.querySelectorAll("button.face")) {
    const key = face.getAttribute("data-piece");
    face.ariaPressed = String(key === picked.ship || key === picked.target);
  }
}

/** The old pad is dead until the new one comes, so that a quick tap cannot go to the wrong ship. */
function choose(/** @type {typeof NOTHING} */ choice) {
  picked = choice;
  byId("pad").inert = true;
  markPicked();
  return refresh();
}

/** The first tap is a ship, and a second on another side is its target. @param {DOMStringMap} data */
function tapPiece({ piece = "", side = "", paint }) {
  const paints = paint !== undefined;
  if (!paints && picked.ship && !picked.target && side !== picked.side) {
    return choose({ ...picked, target: piece });
  }
  const again = piece === picked.ship && !picked.target &&
    paints === picked.paint;
  return choose(
    again ? NOTHING : { ship: piece, side, target: "", paint: paints },
  );
}

/**
 * One change at a time, so that a double tap counts once.
 * @param {HTMLElement} control @param {() => Promise<boolean>} action
 */
async function change(control, action) {
  if (busy) return;
  busy = true;
  try {
    const warning = control.closest("[data-confirm]")?.getAttribute(
      "data-confirm",
    );
    if ((warning && !await ask(warning, "Yes")) || !await action()) return;
    if (control.dataset.toast) toast(control.dataset.toast);
    if (control instanceof HTMLFormElement) control.reset();
    if ("clear" in control.dataset || "undo" in control.dataset) {
      picked = NOTHING;
    }
    await refresh();
  } finally {
    busy = false;
  }
  await refreshSecrets();
}

/** @param {HTMLButtonElement} button */
async function press(button) {
  const data = button.dataset;
  if (data.piece) return tapPiece(data);
  if (data.step) return change(button, () => take(JSON.parse(data.step ?? "")));
  if (data.undo) return change(button, () => undo(JSON.parse(data.undo ?? "")));
  if (data.mode) return choose({ ...picked, paint: data.mode === "paint" });
  if ("clear" in data) return choose(NOTHING);
  if ("close" in data || "secrets" in data || data.fires) {
    button.closest("dialog")?.close();
  }
  if ("secrets" in data) return openSecrets();
  if (data.fires) {
    return choose({ ...NOTHING, ship: data.fires, side: data.side ?? "" });
  }
  if (data.open) {
    return /** @type {HTMLDialogElement} */ (byId(data.open)).showModal();
  }
  if ("renew" in data) return showLinks(true);
  if ("add" in data) {
    const dice = /** @type {HTMLInputElement} */ (button.form?.elements.namedItem("dice"));
    dice.value = `${dice.value} ${data.die}`.trim();
  } else if (data.save) {
    save(await (await send(root + data.save, { token })).blob(), data.as ?? "");
  } else if (data.practice) {
    const { lines } = await request(root + "practice", {
      token,
      body: { what: data.practice },
    });
    byId("practice").textContent = lines.join(" ");
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (button) press(button).catch(complain);
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.step && !form.dataset.volley) return;
  event.preventDefault();
  const step = form.dataset.step
    ? { ...JSON.parse(form.dataset.step), ...fieldsOf(form) }
    : volley(form, event.submitter?.getAttribute("value") === "typed");
  if (step.dice && (!step.dice.length || step.dice.some(Number.isNaN))) {
    return toast(
      "Tap or type the dice that were rolled, each from 1 to 6.",
      "bad",
    );
  }
  change(form, () => take(step)).catch(complain);
});

// On a laptop, a die can be typed.
document.addEventListener("keydown", ({ key, target, repeat }) => {
  if (repeat || !/^\d$/.test(key) || target instanceof HTMLInputElement) return;
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ??
    byId("pad");
  const dice = [...within.querySelectorAll("[data-die]")].filter((die) => die.checkVisibility());
  const die = dice.find((face) => face.getAttribute("data-die") === key);
  if (die instanceof HTMLElement && !byId("pad").inert) die.click();
  else if (dice.length && !die) {
    toast(`A die cannot show ${key}; type 1 to 6.`, "bad");
  }
});

for (const link of document.querySelectorAll("a[data-page]")) {
  const page = link.getAttribute("data-page");
  link.setAttribute(
    "href",
    `games/${encodeURIComponent(gameId)}/${page}?as=referee`,
  );
}
poll(refresh, 5000);
