// The one way for a control to take a step: it asks first if need be, happens once, and leaves
// the control showing the truth if the step fails.

import { agrees, on } from "./dom.js";
import { complain } from "./toast.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 30;

/** Whether the event in hand is a held key, or the second half of a double click or tap. */
let isEcho = false;
let isTouch = false;
let lastClick = { timeStamp: -Infinity, clientX: 0, clientY: 0, dialog: {}, tookStep: false };

/** @param {boolean} echoes */
function noteInput(echoes) {
  isEcho = echoes;
  if (echoes) setTimeout(() => isEcho = false);
}

addEventListener("keydown", ({ repeat }) => noteInput(repeat), true);
addEventListener("pointerdown", ({ pointerType }) => isTouch = pointerType === "touch", true);
addEventListener("click", (event) => {
  const { timeStamp, clientX, clientY, detail } = event;
  if (!detail) return; // A key or a script made this click.
  // An iPhone does not count its taps.
  const isSecondTap = isTouch && timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS &&
    timeStamp > lastClick.timeStamp &&
    Math.hypot(clientX - lastClick.clientX, clientY - lastClick.clientY) < DOUBLE_TAP_PIXELS;
  const dialog = document.querySelector("dialog[open]") ?? document;
  noteInput(detail > 1 || isSecondTap);
  const tookStep = isEcho && lastClick.tookStep;
  if (tookStep || (isEcho && dialog !== lastClick.dialog)) {
    // After a step, or a dialog's opening or closing, this half lands on something not yet seen.
    event.preventDefault();
    event.stopPropagation();
  }
  lastClick = { timeStamp, clientX, clientY, dialog, tookStep };
}, true);

/**
 * Take the step that a button, form or field asks for. Call it straight from the event's handler.
 *
 * Nothing happens while the control's last step is under way, nor for a double click's second half
 * or a held key. A failure is shown to the player. A checkbox, menu or field whose step is not
 * taken goes back to what it showed before.
 * @param {HTMLElement} control It has `aria-busy` until the step ends.
 * @param {() => unknown} step
 * @param {{question?: string, yes?: string}} [asking] What to ask first, and the words that agree.
 *   By default they are the control's `data-confirm`, and its `data-yes` or its button's words.
 * @returns {Promise<boolean>} Whether the step was taken.
 */
export async function once(control, step, asking = {}) {
  const { question = control.dataset.confirm, yes = agreeingWords(control) } = asking;
  const settle = watchValue(control);
  let taken = false;
  if (!isEcho && control.ariaBusy !== "true") {
    control.ariaBusy = "true";
    lastClick.tookStep = true;
    try {
      if (!question || await agrees(question, yes)) {
        await step();
        taken = true;
      }
    } catch (error) {
      complain(error);
    }
    control.removeAttribute("aria-busy");
  }
  settle(taken);
  return taken;
}

/**
 * Take a step, through `once`, when anything that matches is pressed.
 * @param {string} selector @param {(button: any) => unknown} step
 */
export function onPress(selector, step) {
  on("click", selector, (button) => once(button, () => step(button)));
}

/** @param {HTMLElement} control */
function agreeingWords(control) {
  const button = control.querySelector("button") ?? control;
  return control.dataset.yes ?? (button.innerText.trim() || "Yes");
}

/**
 * A field's default is the value that the server holds.
 * @param {HTMLElement} field @returns {(taken: boolean) => void} Keeps its new value, or drops it.
 */
function watchValue(field) {
  if (field instanceof HTMLSelectElement) {
    const chosen = field.value;
    return (taken) => {
      for (const option of field.options) {
        if (taken) option.defaultSelected = option.value === chosen;
        option.selected = option.defaultSelected;
      }
    };
  }
  if (!(field instanceof HTMLInputElement)) return () => {};
  const { checked, value } = field;
  return (taken) => {
    if (field.type === "checkbox") field.checked = taken ? field.checked : !checked;
    else if (taken) field.defaultValue = value;
    else field.value = field.defaultValue;
  };
}

/**
 * End a step by going to another page. Its control stays busy unless Back brings this page again.
 * @param {string} address
 */
export function leaveFor(address) {
  location.assign(address);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}
