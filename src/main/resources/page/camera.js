// The camera for a view, as Framing.java makes it.
import { floatsOf } from "./data.js";
import { plus } from "./vectors.js";
/** @import { City } from "./data.js" */
/** @import { Vector } from "./vectors.js" */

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
