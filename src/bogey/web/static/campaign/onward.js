// A link to one battle of a campaign leads on to its latest. The same tokens open every battle.

import { Client, gameId, gamePage, hostKey, keep, tabToken, tokens } from "../api.js";

/** @type {import("../api.js").Role[]} */
const ROLES = ["seat", "referee", "display"];

/** The latest battle's id, or "" if it is this one. @param {string} token */
export async function latestBattle(token) {
  const { id } = await new Client(token).get("next");
  return id ?? "";
}

/**
 * Take this browser's tokens on to another battle, and give the address of a page of it.
 * @param {string} game @param {string} page
 */
export function onwardTo(game, page) {
  for (const role of ROLES) {
    const [held, there] = [tokens(gameId, role), tokens(game, role)];
    // A link that is known there already is the newer: this one may have been replaced.
    if (there.length && held.every((token) => there.includes(token))) continue;
    for (const token of [...held, tabToken(role), ...there].filter(Boolean)) {
      keep(token, game, role);
    }
  }
  return gamePage(page, game);
}

/**
 * Call it with each status. A page that is opened on a battle that has a sequel goes straight
 * there. One that was open already is given the address, so that nobody loses their place.
 * @param {string} page @param {string} token
 * @param {(address: string) => void} [offer] By default it goes there too.
 * @returns {(status: Record<string, any>) => Promise<boolean>} Whether the page is being left.
 */
export function leadOn(page, token = hostKey(), offer) {
  let isFirst = true;
  return async ({ over }) => {
    const hasJustOpened = isFirst;
    isFirst = false;
    const latest = over && await latestBattle(token).catch(() => "");
    if (!latest) return false;
    const address = onwardTo(latest, page);
    const leaves = hasJustOpened || !offer;
    if (leaves) location.replace(address + location.search);
    else offer(address);
    return leaves;
  };
}
