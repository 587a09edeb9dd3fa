// Measures pictures.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { boxOf } from "./browser.js";
/** @import { Page } from "playwright-core" */

/** @typedef {(red: number, green: number, blue: number) => boolean} Color */

/** @type {Color} */
export const green = (r, g, b) => g - r > 50 && g - b > 20;
/** @type {Color} */
export const highlighted = (r, g, b) => r > 200 && g > 160 && r - b > 40;

/** @param {Page} page @param {{x: number, y: number, width: number, height: number}} [clip] */
export async function screen(page, clip) {
  return PNG.sync.read(await page.screenshot({ clip }));
}

/**
 * The city without the headline, which overlaps it by as much as the system's font makes it.
 *
 * @param {Page} page @param {string} [selector]
 */
export async function city(page, selector = "canvas") {
  /** @param {string} visibility */
  const setHeader = (visibility) =>
    page.locator("header").evaluate(({ style }, value) => (style.visibility = value), visibility);
  await setHeader("hidden");
  const picture = await screen(page, await boxOf(page, selector));
  await setHeader("");
  return picture;
}

/** The share of the pixels that have that colour. @param {PNG} picture @param {Color} color */
export function shareOf({ data }, color) {
  let count = 0;
  for (let i = 0; i < data.length; i += 4)
    count += Number(color(data[i], data[i + 1], data[i + 2]));
  return count / (data.length / 4);
}

/**
 * The mean difference of a channel out of 255, and the share of the pixels that plainly differ.
 *
 * @param {PNG} one @param {PNG} other
 */
export function difference(one, other) {
  assert.deepEqual([one.width, one.height], [other.width, other.height]);
  let [sum, apart] = [0, 0];
  for (let i = 0; i < one.data.length; i += 4) {
    const channels = [0, 1, 2].map((at) => Math.abs(one.data[i + at] - other.data[i + at]));
    sum += (channels[0] + channels[1] + channels[2]) / 3;
    apart += Number(Math.max(...channels) > 48);
  }
  const pixels = one.width * one.height;
  return { mean: sum / pixels, apart: apart / pixels };
}
