// Taking a step or an undo, and asking the game master whatever the server still needs.

import { request } from "../api.js";
import { agrees, ask, one } from "../dom.js";
import { masterToken, root, sentence } from "./shared.js";

/** @typedef {{parts: Record<string, string>, ship: string, target: string, pace: string}} Screen */

export const token = masterToken();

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
    one("#die").onsubmit = ({ submitter }) => resolve(Number(submitter?.getAttribute("value")));
    dieIsPutAway.then(() => resolve(0));
  });
}

/**
 * Resolves to the screen after the step, or to nothing if the game master thinks better of it.
 * @param {Record<string, any>} step @param {string} picks The query for that screen.
 * @param {() => boolean} mayAsk
 * @returns {Promise<Screen | undefined>}
 */
export async function take(step, picks, mayAsk) {
  const { more, objection, screen } = await request(`${root}steps?${picks}`, { token, body: step });
  await dieIsPutAway;
  if (screen || !mayAsk()) return screen;
  const die = more && await anotherDie(more, step.dice);
  if (die) return take({ ...step, dice: [...step.dice, die] }, picks, mayAsk);
  if (objection && await agrees(sentence(objection), "Allow it anyway")) {
    return take({ ...step, overrule: true }, picks, mayAsk);
  }
}

/**
 * As `take`.
 * @param {Record<string, unknown>} wish @param {string} picks @param {() => boolean} mayAsk
 * @returns {Promise<Screen | undefined>}
 */
export async function undo(wish, picks, mayAsk) {
  const { caution, screen } = await request(`${root}undo?${picks}`, { token, body: wish });
  if (screen || !mayAsk()) return screen;
  if (await agrees(sentence(caution), "Undo it anyway")) {
    return undo({ ...wish, sure: true }, picks, mayAsk);
  }
}

/** A form's filled-in fields, as a step takes them. @param {HTMLFormElement} form */
export function fieldsOf(form) {
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
  const filled = fields.filter((field) => field.value !== "");
  return Object.fromEntries(filled.map((field) => [
    field.name,
    field.type === "number" ? field.valueAsNumber : field.value,
  ]));
}

/**
 * The step for a volley. Typed dice are the first throw, or a torpedo's rolls to hit; the server
 * asks for the rest.
 * @param {HTMLFormElement} form @param {boolean} typed
 */
export function volley(form, typed) {
  const { dice: text = "", ...fields } = fieldsOf(form);
  const step = { ...JSON.parse(form.dataset.volley ?? ""), ...fields };
  if (!typed) return step;
  const dice = [...String(text).replace(/[\s,;]/g, "")].map(Number);
  return { ...step, dice, count: dice.length };
}
