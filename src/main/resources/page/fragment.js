// The URL's fragment, as in #view=-24,25,2,30,0,4&theme=day&show=longest-streak&day=2025-10-15.
/** @import { View } from "./camera.js" */

/**
 * What a link reopens. The names are checked by whoever looks them up.
 *
 * @typedef {{view?: View, theme?: string, show?: string, day?: string}} Link
 */

/** @returns {Link} */
export function readFragment() {
  const { view, theme, show, day } = Object.fromEntries(
    new URLSearchParams(location.hash.slice(1)),
  );
  const numbers = (view ?? "").split(",").map((text) => (text.trim() ? Number(text) : NaN));
  const [yaw, pitch, zoom = 1, x = 0, y = 0, z = 0] = numbers;
  const whole = [2, 3, 6].includes(numbers.length) && numbers.every(Number.isFinite) && zoom > 0;
  return { view: whole ? { yaw, pitch, zoom, shift: [x, y, z] } : undefined, theme, show, day };
}

/** @param {Link} link */
export function writeFragment({ view, ...names }) {
  const entries = Object.entries(names).flatMap(([key, name]) =>
    name === undefined ? [] : `${key}=${encodeURIComponent(name)}`,
  );
  if (view) {
    const numbers = [view.yaw, view.pitch, view.zoom, ...(view.zoom > 1 ? view.shift : [])];
    entries.unshift(`view=${numbers.map((number) => Number(number.toFixed(2))).join()}`);
  }
  const url = new URL(location.href);
  url.hash = entries.join("&");
  if (url.href !== location.href) history.replaceState(null, "", url);
}
