// Arithmetic on points and directions.

/** @typedef {[number, number, number]} Vector */

/** @param {Vector} a @param {Vector} b @returns {Vector} a, plus b that many times */
export function plus(a, b, times = 1) {
  return [a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]];
}

/** @param {Vector} a @param {Vector} b */
export function dot(a, b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** @param {Vector} point @param {Vector} halfSize of a box @param {number} share of that box */
export function within(point, halfSize, share) {
  return /** @type {Vector} */ (
    point.map((value, axis) => clamp(value, -share * halfSize[axis], share * halfSize[axis]))
  );
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
