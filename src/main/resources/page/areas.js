// Where the words around the city are, so that no label is put on them.

const APART_PIXELS = 3;

/** @typedef {{left: number, top: number, right: number, bottom: number}} Area in the window */

/** @param {Area} one @param {Area} other */
export function overlaps(one, other) {
  return (
    one.left < other.right + APART_PIXELS &&
    other.left < one.right + APART_PIXELS &&
    one.top < other.bottom + APART_PIXELS &&
    other.top < one.bottom + APART_PIXELS
  );
}

/** @param {string} selector @returns {Area[]} */
export function areasOf(selector) {
  return [...document.querySelectorAll(selector)]
    .map((found) => found.getBoundingClientRect())
    .filter(({ width }) => width > 0);
}

export function wordsAround() {
  return areasOf(
    "header :is(bdi, strong, #change), #views, #made-up, #reset, #theme, #downloads, #legend, #facts",
  );
}
