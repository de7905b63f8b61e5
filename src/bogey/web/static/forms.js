// Forms that name their own route, so that a panel needs no script of its own:
// <form data-send="PUT clock" data-confirm="Are you sure?" data-done="Saved.">

import { all, on, one } from "./dom.js";
import { once } from "./once.js";
import { storageKey } from "./storage.js";
import { complain, toast } from "./toast.js";

/**
 * A form's fields as JSON. Empty ones are left out, `data-json` ones hold a JSON value, and
 * checkboxes make a list.
 * @param {HTMLFormElement} form
 */
export function bodyOf(form) {
  /** @type {Record<string, any>} */
  const body = {};
  for (const field of /** @type {HTMLInputElement[]} */ ([...form.elements])) {
    if (!field.name || !field.value || (field.type === "radio" && !field.checked)) continue;
    if (field.type === "checkbox") {
      body[field.name] ??= [];
      if (field.checked) body[field.name].push(field.value);
    } else if (field.type === "number") body[field.name] = field.valueAsNumber;
    else body[field.name] = "json" in field.dataset ? JSON.parse(field.value) : field.value;
  }
  return body;
}

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/** The fields that match, and no longer hold what the server put in them. @param {string} selector */
export function unsent(selector) {
  const fields = /** @type {Field[]} */ (all(`${selector}:is(input, select, textarea)`));
  return fields.filter((field) => field.value !== heldValue(field));
}

/** @param {Field} field */
function heldValue(field) {
  if (!(field instanceof HTMLSelectElement)) return field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0]).value;
}

/**
 * Have this tab keep what is typed in each `data-keep` form through a reload. Call it once the
 * forms are drawn. What is kept can reach the disk, so never mark a form that may hold a password.
 */
export function keepFields() {
  const FIELDS = "form[data-keep] [name]";
  const key = storageKey("fields", location.pathname);
  const nameOf = (/** @type {Field} */ { id, form, name }) => id || `${form?.dataset.send} ${name}`;
  const kept = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  for (const field of /** @type {Field[]} */ (all(FIELDS))) {
    if (nameOf(field) in kept) field.value = kept[nameOf(field)];
  }
  function save() {
    const typed = unsent(FIELDS).map((field) => [nameOf(field), field.value]);
    sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(typed)));
  }
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save); // A phone drops a hidden tab unannounced.
}

/** Do something, and show the player why if it fails. @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    complain(error);
  }
}

/**
 * Send every `data-send` form under `root` when it is submitted.
 * @param {Element} root
 * @param {import("./api.js").Client} client
 * @param {(answer: any, form: HTMLFormElement, sent: Record<string, any>) => unknown} after
 */
export function sendForms(root, client, after) {
  root.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const { send, done } = form.dataset;
    if (!send || event.defaultPrevented) return; // A panel within this one has sent it.
    event.preventDefault();
    const body = bodyOf(form); // As it was pressed: the game may move on during the question.
    const [method, path] = send.split(" ");
    once(form, async () => {
      const answer = await client.post(path, body, method);
      if (done) toast(done, "good");
      await after(answer, form, body);
    });
  });
}

/**
 * Copy the read-only field that goes with a button. Off HTTPS there is only the old way.
 * @param {HTMLElement} button
 */
async function copyField(button) {
  const holder = button.closest(".link, dialog") ?? document;
  const field = /** @type {HTMLInputElement} */ (one("[readonly]", holder));
  field.select();
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
  toast(`${button.dataset.copies} copied.`, "good");
}

on("click", "[data-copies]", (button) => attempt(() => copyField(button)));
