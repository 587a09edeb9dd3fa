// The label that stands on a roof and says what a day, or a run of days, holds.
import { areasOf, overlaps, wordsAround } from "./areas.js";
import { project } from "./camera.js";
import { create, element, moveTo } from "./dom.js";
import { clamp } from "./vectors.js";
/** @import { Camera } from "./camera.js" */
/** @import { Label } from "./data.js" */

const POLE_PIXELS = 22;
const MARGIN_PIXELS = 8;
const ASIDE_PIXELS = 14;

export class Flag {
  #flag = element("flag");
  #text = element("flag-text");
  /** @type {Label | undefined} */
  #label;

  /** @param {Label | undefined} label */
  show(label) {
    if (label === this.#label) return;
    this.#label = label;
    this.#text.replaceChildren(...(label ? lines(label) : []));
  }

  /**
   * Keeps the pole on its roof, and the text off all other words: above the roof where there is
   * room. For a roof that is out of sight, the text alone stays at the edge.
   *
   * @param {Camera} camera @param {DOMRect} box the canvas's
   */
  place(camera, box) {
    this.#flag.classList.toggle("shown", this.#label !== undefined);
    if (!this.#label) return;
    const [x, y] = project(camera.clipFromWorld, this.#label.roof);
    this.#flag.classList.toggle("at-edge", Math.abs(x) > 1 || Math.abs(y) > 1);
    const left = ((1 + clamp(x, -1, 1)) * box.width) / 2;
    const top = ((1 - clamp(y, -1, 1)) * box.height) / 2;
    const { offsetWidth: width, offsetHeight: height } = this.#text;
    const text = freePlace({ x: left, y: top }, width, height, box);
    moveTo(this.#text, text.x, text.y);
    const pole = element("flag-pole");
    moveTo(pole, left, Math.min(top, text.y + height));
    pole.style.height = `${Math.max(0, text.y - top, top - text.y - height)}px`;
    moveTo(element("flag-foot"), left, top);
  }
}

/**
 * The first place for the text's corner that is free: above the roof, beside it, and only then
 * where it may hide the column. Places are measured from the canvas's corner.
 *
 * @param {{x: number, y: number}} roof @param {number} width @param {number} height
 * @param {DOMRect} box
 */
function freePlace(roof, width, height, box) {
  const words = [...wordsAround(), ...areasOf("#stage:not(.used) .hint")];
  const x = clamp(roof.x - width / 2, MARGIN_PIXELS, box.width - width - MARGIN_PIXELS);
  const nextToWords = words
    .flatMap((area) => [area.bottom + MARGIN_PIXELS, area.top - MARGIN_PIXELS - height])
    .map((top) => top - box.top)
    .sort(
      (one, other) => Math.abs(one + height / 2 - roof.y) - Math.abs(other + height / 2 - roof.y),
    );
  const places = [
    ...[POLE_PIXELS, MARGIN_PIXELS].map((pole) => ({ x, y: roof.y - pole - height })),
    ...[roof.x + ASIDE_PIXELS, roof.x - ASIDE_PIXELS - width].map((side) => ({
      x: side,
      y: roof.y - MARGIN_PIXELS,
    })),
    ...[roof.y + POLE_PIXELS, ...nextToWords].map((y) => ({ x, y })),
  ];
  const free = places.find((place) => {
    const [left, top] = [box.left + place.x, box.top + place.y];
    const area = { left, top, right: left + width, bottom: top + height };
    const isInSight =
      left >= box.left &&
      area.right <= box.right &&
      top >= Math.min(MARGIN_PIXELS, box.top) &&
      area.bottom <= box.bottom;
    return isInSight && !words.some((other) => overlaps(area, other));
  });
  return free ?? { x, y: Math.max(0, box.height - height) };
}

/** @param {Label} label */
function lines({ title, count, marks = [], parts }) {
  return [
    create("p", "date", title),
    create("p", "count", count),
    ...marks.map((text) => create("p", "marked", create("bdi", "", text))),
    ...parts.map(({ name, amount, swatch }) =>
      create(
        "p",
        "share",
        create("span", `swatch ${swatch}`),
        create("bdi", "", name),
        create("span", "", amount),
      ),
    ),
  ];
}
