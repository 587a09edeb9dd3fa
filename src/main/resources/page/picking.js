// The way from a place in the canvas back to the city.
import { project } from "./camera.js";
import { clamp, dot, plus, within } from "./vectors.js";
/** @import { Camera } from "./camera.js" */
/** @import { City, Day } from "./data.js" */
/** @import { Vector } from "./vectors.js" */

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
