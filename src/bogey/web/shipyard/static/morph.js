// Bringing a panel up to date in place. Forms are redrawn at every keystroke, and replacing their
// elements would lose the caret, an open list or a click that is half made.

/** @param {Element} panel @param {string} html */
export function morph(panel, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  morphChildren(panel, fresh.content);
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
    else twin.nodeValue = node.nodeValue;
  });
  for (const node of kept.slice(wanted.length)) node.remove();
}

/** A field is kept only for the same value of the draft. @param {Node} one @param {Node} other */
function alike(one, other) {
  /** @param {Node} node */
  const path = (node) => node instanceof HTMLElement && node.dataset.set;
  return one.nodeName === other.nodeName && path(one) === path(other);
}

/** @param {Element} old @param {Element} fresh */
function morphElement(old, fresh) {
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
  else if (old.matches("input, textarea, select") && !typing) field.value = value;
}
