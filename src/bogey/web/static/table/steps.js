// Taking a step or an undo, and asking the game master whatever the server still needs.

import { agrees, ask, one } from "../dom.js";
import { bodyOf } from "../forms.js";
import { once } from "../once.js";
import { sentence } from "../toast.js";
import { masterToken, tableClient } from "./shared.js";

/**
 * @typedef {{parts: Record<string, string>, revision: number} &
 *   Record<"ship" | "target" | "pace", string>} Screen
 */

export const table = tableClient(masterToken());

let dieIsPutAway = Promise.resolve("");

/**
 * Resolves at the tap, so that the server works while the dialog closes; to 0 if it is cancelled.
 * @param {string} wanted @param {number[]} dice @returns {Promise<number>}
 */
function anotherDie(wanted, dice) {
  one("#die-wanted").textContent = sentence(wanted);
  one("#dice-so-far").textContent = dice.length ? `So far: ${dice.join(", ")}` : "";
  dieIsPutAway = ask("#die");
  return new Promise((resolve) => {
    // The next die may be asked for in the middle of a double tap.
    one("#die").onsubmit = ({ submitter }) =>
      once(one("#die"), () => resolve(Number(submitter?.getAttribute("value"))));
    dieIsPutAway.then(() => resolve(0));
  });
}

/**
 * Ask for a change, and again with whatever the game master is asked to add to it. Resolves to the
 * screen after it, or to nothing if the game master thinks better of it.
 * @param {string} route
 * @param {Record<string, any>} wish @param {string} picks The query for that screen.
 * @param {() => boolean} mayAsk
 * @returns {Promise<Screen | undefined>}
 */
export async function send(route, wish, picks, mayAsk) {
  const { more, objection, caution, screen } = await table.post(`${route}?${picks}`, wish);
  await dieIsPutAway;
  if (screen || !mayAsk()) return screen;
  /** @param {object} added */
  const again = (added) => send(route, { ...wish, ...added }, picks, mayAsk);
  const die = more && await anotherDie(more, wish.dice);
  if (die) return again({ dice: [...wish.dice, die] });
  if (objection && await agrees(sentence(objection), "Allow it anyway")) {
    return again({ overrule: true });
  }
  const yes = route === "undo" ? "Undo it anyway" : "Retype it anyway";
  if (caution && await agrees(sentence(caution), yes)) return again({ sure: true });
}

/**
 * What a form asks for. A volley's typed dice are its first throw; the server asks for the rest.
 * @param {HTMLFormElement} form @param {Element | null} submitter @returns {Record<string, any>}
 */
export function wishOf(form, submitter) {
  const { step, volley, retype } = form.dataset;
  const { dice: text = "", ...fields } = bodyOf(form);
  const dice = [...text.replace(/[\s,;]/g, "")].map(Number);
  if (retype) return { number: Number(retype), dice };
  const wish = { ...JSON.parse(step ?? volley ?? ""), ...fields };
  return submitter?.matches("[value=typed]") ? { ...wish, dice, count: dice.length } : wish;
}
