// Bringing a panel or a drawing up to date in place. Replacing its elements would lose the caret,
// an open list or a click that is half made, and have the browser lay all of it out again.

const FIELDS = "input, textarea, select";
/** A document that fetches nothing for what is parsed in it. */
const INERT = document.createElement("template").content.ownerDocument;

/** @param {Element} panel @param {string} html */
export function morph(panel, html) {
  const fresh = /** @type {Element} */ (INERT.importNode(panel));
  fresh.innerHTML = html;
  morphChildren(panel, fresh);
}

/**
 * Make these an element's children, and disturb none that it has already.
 * @param {Element} parent @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {Node} old @param {Node} fresh */
function morphChildren(old, fresh) {
  let [twin, node] = [old.firstChild, fresh.firstChild];
  while (twin || node) {
    const [nextTwin, nextNode] = [twin?.nextSibling ?? null, node?.nextSibling ?? null];
    if (!node) twin?.remove();
    else if (!twin) old.appendChild(node);
    else if (!alike(twin, node)) twin.replaceWith(node);
    else if (twin instanceof Element && node instanceof Element) morphElement(twin, node);
    else if (twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
    twin = nextTwin;
    node = nextNode;
  }
}

/** @param {Node} node */
const keyOf = (node) => node instanceof HTMLElement && (node.getAttribute("data-set") ?? node.id);

/**
 * An element with an id is kept only as itself, and a field only for the same value of a draft.
 * @param {Node} one @param {Node} other
 */
const alike = (one, other) => one.nodeName === other.nodeName && keyOf(one) === keyOf(other);

/** @param {Element} old @param {Element} fresh */
function morphElement(old, fresh) {
  if (old instanceof HTMLElement && old.matches(FIELDS)) return morphField(old, fresh);
  // What a field holds is no part of its markup.
  if (old.isEqualNode(fresh) && !old.querySelector(FIELDS)) return;
  morphAttributes(old, fresh);
  morphChildren(old, fresh);
}

/** @param {any} old @param {any} fresh */
function morphField(old, fresh) {
  const { value, checked } = fresh;
  const isTyping = old === document.activeElement && old.matches("textarea, input");
  morphAttributes(old, fresh);
  morphChildren(old, fresh);
  if (old.type === "checkbox") old.checked = checked;
  else if (!isTyping && old.value !== value) old.value = value;
}

/** @param {Element} old @param {Element} fresh */
function morphAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const wanted = fresh.getAttribute(name) ?? "";
    if (old.getAttribute(name) !== wanted) old.setAttribute(name, wanted);
  }
}
