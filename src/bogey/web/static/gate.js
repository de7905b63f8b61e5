// The one gate in front of a side's secrets. Every page loads it, and `admit` is the only way for
// a page to get a seat's token.
//
// A device is shared unless every link to the game that it has held is known to be of one side.
// A shared device shows nothing until someone says who they are, and when it changes hands all
// of its tabs start again. The gate keeps honest players from glimpses; it is not a lock.

import {
  Client,
  forget,
  gameId,
  keep,
  linkedToken,
  recall,
  Refused,
  remember,
  tabToken,
  tokens,
} from "./api.js";
import { element, fromTemplate, one } from "./dom.js";
import { once } from "./once.js";
import { Stored } from "./storage.js";

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {string} [side] Unknown until the server has once answered to the token.
 * @property {string} [player]
 * @property {boolean} [isRefused] The link opens nothing now. It may again, if the game is restored.
 * @property {Record<string, any>} [status]
 */

/** @type {Stored<Record<string, {side: string, player: string}>>} Whose each token is. */
const owners = new Stored(["owners", gameId], {});
/** The side that has the device, or a mark that matches none while it is being passed on. */
const holder = new Stored(["holder", gameId], "");
/** The holder for whom this page was opened. */
let openedFor = holder.get();

/** Whether more than one side has sat at this device. */
export function isShared() {
  const known = owners.get();
  return new Set(tokens().map((token) => known[token]?.side ?? token)).size > 1;
}

/** Whether this device holds a seat that is known to be this side's. @param {string} side */
export function holdsSide(side) {
  return tokens().some((token) => owners.get()[token]?.side === side);
}

/**
 * The client of whoever is using this page. Its token is "" if the browser has no seat.
 * @param {{isOpenOnceOver?: boolean}} [page] Whether the page has no secrets when the game is over,
 *   and any campaign that it is in.
 */
export async function admit({ isOpenOnceOver = false } = {}) {
  if (linkedToken) keep(linkedToken);
  if (!tokens().length) await recall();
  const known = owners.get();
  const needsAsking = isShared() || tokens().some((token) => !known[token]);
  const seats = needsAsking ? await Promise.all(tokens().map(identify)) : [];
  const linked = seats.find(({ token }) => token === linkedToken);
  if (linked && !linked.side && (linked.isRefused || linked.status)) {
    forget(linkedToken); // It is a mistaken link, or an onlooker's.
    if (linked.status) keep(linkedToken, gameId, "display");
    return new Client(linkedToken);
  }
  // A new game may have the id of one that was deleted. Then only its own links work.
  const earlier = seats.filter(({ token }) => known[token]);
  if (seats.some(({ status }) => status) && earlier.every(({ isRefused }) => isRefused)) {
    for (const { token } of earlier) forget(token);
  }
  remember();
  const isOver = seats.some(({ status }) => status?.over && !status.sealed);
  if (!isShared() || (isOver && isOpenOnceOver)) return new Client(tabToken("seat"));
  const { token, side = "" } = await askWho(seats);
  holder.set(openedFor = side);
  return new Client(token);
}

/** Cover every tab, for the device to be passed on. */
export function handOver() {
  holder.set(`nobody since ${Date.now()}`);
  startAgain();
}

/** @param {string} token @returns {Promise<Seat>} */
async function identify(token) {
  try {
    const status = await new Client(token).get("status");
    const { side, player } = status;
    owners.set({ ...owners.get(), [token]: { side, player } });
    return { token, side, player, status };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const isRefused = error.status >= 400 && error.status < 429;
    return { token, ...owners.get()[token], isRefused };
  }
}

/** Show the cover until a seat is chosen. @param {Seat[]} held @returns {Promise<Seat>} */
function askWho(held) {
  const cover = fromTemplate("#cover-template");
  const working = held.filter(({ isRefused }) => !isRefused);
  const byName = new Map(working.filter(({ side }) => side).map((seat) => [nameOf(seat), seat]));
  const refused = held.filter(({ isRefused }) => isRefused);
  one("[data-part=unreached]", cover).hidden = working.every(({ status }) => status);
  one("[data-part=unreached] button", cover).onclick = startAgain;
  one("[data-part=none]", cover).hidden = working.length > 0;
  const alone = one("[data-part=alone]", cover);
  alone.hidden = new Set(working.map(({ side, token }) => side ?? token)).size !== 1;
  alone.onclick = () => {
    for (const { token } of refused) forget(token);
    startAgain();
  };
  document.body.append(cover);
  return new Promise((resolve) => {
    for (const [name, seat] of [...byName].sort(([a], [b]) => a.localeCompare(b))) {
      const isAwaited = seat.status?.decision && !seat.status.ready;
      const button = element("button", isAwaited ? "big primary" : "big", `I am ${name}`);
      button.onclick = () =>
        once(button, () => {
          cover.remove();
          document.body.classList.remove("covered");
          resolve(seat);
        });
      one("[data-part=seats]", cover).append(button);
    }
    document.body.classList.add("covered");
  });
}

/** @param {Seat} seat */
function nameOf({ side, player }) {
  return player && player !== side ? `${player} (${side})` : side ?? "";
}

/** @param {boolean} veiled */
function veil(veiled) {
  document.documentElement.classList.toggle("veiled", veiled);
}

let isClosed = false;

/** Only a fresh page is sure to hold nothing of the last side's. */
function startAgain() {
  veil(isClosed = true);
  location.reload();
}

if (gameId) {
  // Back brings a page out of the browser's cache just as it was left, whoever has the device now.
  addEventListener("pagehide", () => veil(isClosed = true));
  addEventListener("pageshow", ({ persisted }) => persisted && startAgain());
  holder.watch(() => holder.get() === openedFor || startAgain());
  // A tab that is out of sight has nothing to flash when it comes back, nor for its thumbnail.
  document.addEventListener(
    "visibilitychange",
    () => veil(isClosed || document.hidden && isShared()),
  );
}
