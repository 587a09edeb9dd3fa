// The camera for a view, as Framing.java makes it, and the way from the canvas back to the city.
import { floatsOf } from "./data.js";
/** @import { City, Day } from "./data.js" */

/** @typedef {[number, number, number]} Vector */

/**
 * @typedef {object} View
 * @property {number} yaw degrees around the city: 0 is in front
 * @property {number} pitch degrees above the floor
 * @property {number} zoom 1 fits the city in the canvas
 * @property {Vector} shift from the city's centre to what the camera circles
 */

/**
 * @typedef {object} Camera
 * @property {DOMMatrix} clipFromWorld
 * @property {number[]} eye its place with w = 1, or the direction towards it with w = 0
 * @property {number} heightMm what the canvas's height covers at the city's centre
 */

/**
 * The city is never cut off at zoom 1, and never larger than from home, so it does not swell as it
 * turns.
 *
 * @param {City} city
 * @param {View} view
 * @param {View} home
 * @param {number} aspect
 * @returns {Camera}
 */
export function cameraFor(city, view, home, aspect) {
  const viewFromWorld = viewMatrix(city, view);
  const fitted = fit(city, viewFromWorld, aspect);
  const height = Math.max(fitted.height, fit(city, viewMatrix(city, home), aspect).height);
  const half = height / 2 / view.zoom;
  const { x, y } = projector(city, viewFromWorld)(...plus(city.centre, view.shift));
  const left = (x + fitted.x / view.zoom) / (half * aspect);
  const below = (y + fitted.y / view.zoom) / half;
  const { distance } = city;
  const [near, far] = [0.3 * distance, 1.7 * distance];
  const span = near - far;
  // prettier-ignore
  const projection = new DOMMatrix(city.orthographic
    ? [1 / (distance * half * aspect), 0, 0, 0,
       0, 1 / (distance * half), 0, 0,
       0, 0, 2 / span, 0,
       -left, -below, (far + near) / span, 1]
    : [1 / (half * aspect), 0, 0, 0,
       0, 1 / half, 0, 0,
       left, below, (far + near) / span, -1,
       0, 0, (2 * far * near) / span, 0]);
  const w = city.orthographic ? 0 : 1;
  const eye = viewFromWorld.inverse().transformPoint({ z: 1 - w, w });
  return {
    clipFromWorld: projection.multiply(viewFromWorld),
    eye: [eye.x, eye.y, eye.z, w],
    heightMm: 2 * half * distance,
  };
}

/** @param {City} city @param {View} view */
function viewMatrix({ distance, centre: [x, y, z] }, { yaw, pitch }) {
  return new DOMMatrix()
    .translate(0, 0, -distance)
    .rotate(pitch - 90, 0, 0)
    .rotate(0, 0, -yaw)
    .translate(-x, -y, -z);
}

/**
 * Gives where a point lies in a window one unit before the eye. It is called for every corner of
 * every roof, which DOMMatrix's own methods are too slow for.
 *
 * @param {City} city @param {DOMMatrix} viewFromWorld
 * @returns {(x: number, y: number, z: number) => {x: number, y: number}}
 */
function projector(city, viewFromWorld) {
  const m = viewFromWorld.toFloat64Array();
  return (x, y, z) => {
    const depth = city.orthographic ? city.distance : -(m[2] * x + m[6] * y + m[10] * z + m[14]);
    return {
      x: (m[0] * x + m[4] * y + m[8] * z + m[12]) / depth,
      y: (m[1] * x + m[5] * y + m[9] * z + m[13]) / depth,
    };
  };
}

/** @param {City} city @param {DOMMatrix} viewFromWorld @param {number} aspect */
function fit(city, viewFromWorld, aspect) {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  const corners = floatsOf(city.corners);
  const seen = projector(city, viewFromWorld);
  for (let i = 0; i < corners.length; i += 3) {
    const { x, y } = seen(corners[i], corners[i + 1], corners[i + 2]);
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }
  return {
    x: (left + right) / 2,
    y: (bottom + top) / 2,
    height: Math.max((right - left) / city.fillAcross / aspect, (top - bottom) / city.fillUp),
  };
}

/**
 * Where a point lands in the canvas, from -1 to 1 rightwards and upwards.
 *
 * @param {DOMMatrix} matrix @param {Vector} point @returns {Vector}
 */
export function project(matrix, [x, y, z]) {
  const clip = matrix.transformPoint({ x, y, z });
  return [clip.x / clip.w, clip.y / clip.w, clip.z / clip.w];
}

/** @param {Camera} camera @param {number} x @param {number} y */
function rayThrough(camera, x, y) {
  const worldFromClip = camera.clipFromWorld.inverse();
  const origin = project(worldFromClip, [x, y, -1]);
  return { origin, direction: plus(project(worldFromClip, [x, y, 1]), origin, -1) };
}

/**
 * The foremost of those columns or idle tiles at a place in the canvas.
 *
 * @param {City} city @param {Camera} camera @param {number} x @param {number} y
 */
export function dayAt(city, camera, x, y, days = city.days) {
  const { origin, direction } = rayThrough(camera, x, y);
  // Each takes its whole cell, so that a finger cannot fall between two days.
  const half = city.pitch / 2;
  /** @type {Day | undefined} */
  let nearest;
  let distance = Infinity;
  for (const day of days) {
    const [dayX, dayY, top] = day.roof;
    const least = [dayX - half, dayY - half, city.plinthHeight];
    const entry = entryIntoBox(origin, direction, least, [dayX + half, dayY + half, top + 1e-3]);
    if (entry < distance) [nearest, distance] = [day, entry];
  }
  return nearest;
}

/**
 * Of those columns, the one that is seen nearest to a place in the canvas, if it is within reach.
 *
 * @param {City} city @param {Camera} camera @param {number} x @param {number} y @param {Day[]} days
 * @param {[number, number]} reach across and upwards, in the canvas's measure
 */
export function dayNear(city, camera, x, y, days, reach) {
  /** @type {Day | undefined} */
  let nearest;
  let distance = 1;
  for (const day of days) {
    const [roofX, roofY] = project(camera.clipFromWorld, day.roof);
    const [, footY] = project(camera.clipFromWorld, [day.roof[0], day.roof[1], city.plinthHeight]);
    const off = Math.hypot((x - roofX) / reach[0], (y - clamp(y, footY, roofY)) / reach[1]);
    if (off < distance) [nearest, distance] = [day, off];
  }
  return nearest;
}

/**
 * How far along the ray it enters the box; Infinity if it misses.
 *
 * @param {Vector} origin @param {Vector} direction @param {number[]} least @param {number[]} most
 */
function entryIntoBox(origin, direction, least, most) {
  let [entry, exit] = [0, Infinity];
  for (let axis = 0; axis < 3; axis++) {
    const one = (least[axis] - origin[axis]) / direction[axis];
    const other = (most[axis] - origin[axis]) / direction[axis];
    entry = Math.max(entry, Math.min(one, other));
    exit = Math.min(exit, Math.max(one, other));
  }
  return entry <= exit ? entry : Infinity;
}

/**
 * The point of the city, from its centre, that lies at a place in the canvas or is nearest to it.
 *
 * @param {City} city @param {Camera} camera @param {number} x @param {number} y
 */
export function pointAt(city, camera, x, y) {
  const { origin, direction } = rayThrough(camera, x, y);
  const start = plus(origin, city.centre, -1);
  /** @type {Vector} */
  let point = [0, 0, 0];
  // Going to the ray and back into the box, over and over, closes in on where they are nearest.
  for (let step = 0; step < 32; step++) {
    const along = dot(plus(point, start, -1), direction) / dot(direction, direction);
    point = within(plus(start, direction, along), city.halfSize, 1);
  }
  return point;
}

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
