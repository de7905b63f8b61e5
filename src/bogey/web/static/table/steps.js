// Taking a step or an undo, and asking the game master whatever the server still needs.

import { request } from "../api.js";
import { agrees, ask, one } from "../dom.js";
import { masterToken, root, sentence } from "./shared.js";

export const token = masterToken();

/** Resolves to 0 if it is cancelled. @param {string} wanted @param {number[]} dice */
async function anotherDie(wanted, dice) {
  one("#die-wanted").textContent = sentence(wanted);
  one("#dice-so-far").textContent = dice.length ? `So far: ${dice.join(", ")}` : "";
  return Number(await ask("#die"));
}

/** Resolves to whether the step was taken. @param {Record<string, any>} step */
export async function take(step) {
  while (true) {
    const { more, objection } = await request(root + "steps", { token, body: step });
    if (more) {
      const die = await anotherDie(more, step.dice);
      if (!die) return false;
      step = { ...step, dice: [...step.dice, die] };
    } else if (objection) {
      if (!await agrees(sentence(objection), "Allow it anyway")) return false;
      step = { ...step, overrule: true };
    } else {
      return true;
    }
  }
}

/** @param {Record<string, unknown>} wish */
export async function undo(wish) {
  const { caution } = await request(root + "undo", { token, body: wish });
  if (!caution) return true;
  if (!await agrees(sentence(caution), "Undo it anyway")) return false;
  await request(root + "undo", { token, body: { ...wish, sure: true } });
  return true;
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
