// Small helpers for finding and making parts of a page.

/**
 * The element that the page's template is known to hold.
 * @param {string} selector @param {ParentNode} [root] @returns {HTMLElement}
 */
export function one(selector, root = document) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return /** @type {HTMLElement} */ (found);
}

/** @param {string} selector @param {ParentNode} [root] @returns {HTMLElement[]} */
export function all(selector, root = document) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Handle an event on anything that matches, now or after a panel is replaced.
 * @param {string} type @param {string} selector
 * @param {(element: any, event: any) => unknown} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) handle(element, event);
  });
}

/**
 * Show a dialog, and learn the value of the button that closed it.
 * @param {string} selector @returns {Promise<string>}
 */
export function ask(selector) {
  const dialog = /** @type {HTMLDialogElement} */ (one(selector));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/** A fresh copy of a template's first element. @param {string} selector @param {ParentNode} [root] */
export function fromTemplate(selector, root) {
  const { content } = /** @type {HTMLTemplateElement} */ (one(selector, root));
  return /** @type {HTMLElement} */ (document.importNode(content.children[0], true));
}

/** Even the same words, written again, are laid out and painted again. */
export function write(/** @type {Element} */ element, /** @type {string} */ words) {
  if (element.textContent !== words) element.textContent = words;
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * Ask before doing something that cannot be taken back.
 * @param {string} question @param {string} deed The words on the button that agrees.
 */
export async function agrees(question, deed) {
  const yes = Object.assign(element("button", "primary", deed), { value: "yes" });
  const footer = element("footer", "", element("button", "", "Cancel"), yes);
  const form = Object.assign(element("form", "", footer), { method: "dialog" });
  const dialog = element("dialog", "", element("p", "", question), form);
  document.body.append(Object.assign(dialog, { id: "question", ariaLabel: question }));
  const answer = await ask("#question");
  dialog.remove();
  return answer === "yes";
}

/** @param {unknown} element @returns {element is HTMLInputElement | HTMLTextAreaElement} */
export function isField(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}
