// Taking a step or an undo, and asking the game master whatever the server still needs.

import { connect, request } from "../api.js";
import { ask as showDialog, one } from "../dom.js";
import { root, sentence } from "./shared.js";

export const { token } = connect("referee");

/**
 * Resolves to "" if it is cancelled. With no words for `yes`, it asks for a die.
 * @param {string} text @returns {Promise<string>}
 */
export function ask(text, yes = "") {
  one("#question-text").textContent = text;
  one("#question-yes").textContent = yes;
  one("#question-yes").hidden = !yes;
  one("#question-dice").hidden = Boolean(yes);
  return showDialog("#question");
}

/** Resolves to whether the step was taken. @param {Record<string, any>} step */
export async function take(step) {
  while (true) {
    const { more, objection } = await request(root + "steps", { token, body: step });
    if (more) {
      const so = step.dice.length ? ` So far: ${step.dice.join(", ")}.` : "";
      const die = await ask(sentence(more) + so);
      if (!die) return false;
      step = { ...step, dice: [...step.dice, Number(die)] };
    } else if (objection) {
      if (!await ask(sentence(objection), "Allow it anyway")) return false;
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
  if (!await ask(sentence(caution), "Undo it anyway")) return false;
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
