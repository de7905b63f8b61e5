// The cover screen, for a device that holds seats of more than one side.

import { Client, forget, keep, Refused, tokens } from "../api.js";
import { element, one } from "../dom.js";

/** @typedef {{token: string, side: string, player: string, awaited: boolean}} HeldSeat */

/** Draw the curtain over the game, with a template's words on it. @param {string} template */
export function drawCurtain(template) {
  const words = /** @type {HTMLTemplateElement} */ (one(template)).content.cloneNode(true);
  one("#curtain").replaceChildren(words);
  one("#curtain").hidden = false;
  one("#bridge").hidden = one("[role=tablist]").hidden = true;
}

/** The seats whose links still work in this browser, each once. @returns {Promise<HeldSeat[]>} */
export async function heldSeats() {
  const seats = new Map();
  for (const token of tokens()) {
    try {
      const { side, player, ready, decision } = await new Client(token).get("status");
      seats.set(`${side}\n${player}`, { token, side, player, awaited: decision && !ready });
    } catch (error) {
      if (error instanceof Refused && error.status === 401) forget(token);
    }
  }
  return [...seats.values()].sort((one, other) => one.side.localeCompare(other.side));
}

/** Show nothing until someone says who they are. @param {HeldSeat[]} seats @returns {Promise<Client>} */
export function chooseSeat(seats) {
  drawCurtain("#cover");
  return new Promise((resolve) => {
    for (const { token, side, player, awaited } of seats) {
      const name = player && player !== side ? `${player} (${side})` : side;
      const button = element("button", awaited ? "big primary" : "big", `I am ${name}`);
      button.onclick = () => {
        keep(token);
        resolve(new Client(token));
      };
      one("#curtain .row").append(button);
    }
  });
}
