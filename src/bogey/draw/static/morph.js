// Bringing a panel or a drawing up to date in place. Replacing its elements would lose the caret,
// an open list or a click that is half made, and have the browser lay all of it out again.

const FIELDS = "input, textarea, select";

/** @param {Element} panel @param {string} html */
export function morph(panel, html) {
  const fresh = /** @type {Element} */ (panel.cloneNode());
  fresh.innerHTML = html;
  morphChildren(panel, fresh);
}

/** @param {Node} old @param {Node} fresh */
function morphChildren(old, fresh) {
  const kept = [...old.childNodes];
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    const twin = kept[index];
    if (!twin) old.appendChild(node);
    else if (!alike(twin, node)) twin.replaceWith(node);
    else if (twin instanceof Element && node instanceof Element) morphElement(twin, node);
    else if (twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
  });
  for (const node of kept.slice(wanted.length)) node.remove();
}

/**
 * An element with an id is kept only as itself, and a field only for the same value of a draft.
 * @param {Node} one @param {Node} other
 */
function alike(one, other) {
  /** @param {Node} node */
  const key = (node) => node instanceof HTMLElement && (node.dataset.set ?? node.id);
  return one.nodeName === other.nodeName && key(one) === key(other);
}

/** @param {Element} old @param {Element} fresh */
function morphElement(old, fresh) {
  // What a field holds is no part of its markup.
  if (old.isEqualNode(fresh) && !old.matches(FIELDS) && !old.querySelector(FIELDS)) return;
  const { value, checked } = /** @type {HTMLInputElement} */ (fresh);
  const field = /** @type {HTMLInputElement} */ (old);
  const typing = old === document.activeElement && old.matches("textarea, input");
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value: wanted } of fresh.attributes) {
    if (old.getAttribute(name) !== wanted) old.setAttribute(name, wanted);
  }
  morphChildren(old, fresh);
  if (old.matches("[type=checkbox]")) field.checked = checked;
  else if (old.matches(FIELDS) && !typing) field.value = value;
}
