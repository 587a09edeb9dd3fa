// Typed access to the document's elements.

export const root = document.documentElement;

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * A new element. Strings become text, never markup.
 *
 * @param {string} tag @param {string} className @param {(Node | string)[]} children
 */
export function create(tag, className, ...children) {
  const created = Object.assign(document.createElement(tag), { className });
  created.append(...children);
  return created;
}

/** @param {HTMLElement} moved @param {number} left @param {number} top */
export function moveTo(moved, left, top) {
  moved.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}
