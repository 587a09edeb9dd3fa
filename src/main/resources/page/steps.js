// From one day to another, as the keys go.
import { plus } from "./vectors.js";
/** @import { Day } from "./data.js" */

/** @param {Day[]} days @returns {Day | undefined} */
export function tallestOf(days) {
  return days.reduce((tallest, day) => (day.roof[2] > tallest.roof[2] ? day : tallest), days[0]);
}

/**
 * Along the row or the week that runs nearest to that direction on the screen.
 *
 * @param {Day[]} days @param {Day} from @param {number} right @param {number} up
 * @param {number} yaw in degrees
 */
export function nextDay(days, from, right, up, yaw) {
  const turn = (Math.round(yaw / 90) * Math.PI) / 2;
  const [cos, sin] = [Math.round(Math.cos(turn)), Math.round(Math.sin(turn))];
  const [towardX, towardY] = [right * cos - up * sin, right * sin + up * cos];
  /** @type {Day | undefined} */
  let next;
  let distance = Infinity;
  for (const day of days) {
    const [x, y] = plus(day.roof, from.roof, -1);
    const along = x * towardX + y * towardY;
    if (along > 0 && along < distance && Math.abs(x * towardY + y * towardX) < 0.01) {
      [next, distance] = [day, along];
    }
  }
  return next;
}
