// The label that stands on a roof and says what a day, or a run of days, holds.
import { areasOf, overlaps, wordsAround } from "./areas.js";
import { clamp, project } from "./camera.js";
import { create, element, moveTo } from "./dom.js";
/** @import { Camera } from "./camera.js" */
/** @import { Label } from "./data.js" */

const POLE_PIXELS = 22;
const MARGIN_PIXELS = 8;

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
    const textLeft = clamp(left - width / 2, MARGIN_PIXELS, box.width - width - MARGIN_PIXELS);
    const across = { left: box.left + textLeft, right: box.left + textLeft + width };
    const textTop = freeTop(across, height, box.top + top, box) - box.top;
    moveTo(this.#text, textLeft, textTop);
    const pole = element("flag-pole");
    moveTo(pole, left, Math.min(top, textTop + height));
    pole.style.height = `${Math.max(0, textTop - top, top - textTop - height)}px`;
    moveTo(element("flag-foot"), left, top);
  }
}

/**
 * The first place for the text's top that is free: above the roof, under it, or next to some words.
 *
 * @param {{left: number, right: number}} across @param {number} height
 * @param {number} roof its height in the window @param {DOMRect} box
 */
function freeTop(across, height, roof, box) {
  const words = [...wordsAround(), ...areasOf("#stage:not(.used) .hint")];
  const usual = [roof - POLE_PIXELS - height, roof + POLE_PIXELS];
  const beside = words
    .flatMap((area) => [area.bottom + MARGIN_PIXELS, area.top - MARGIN_PIXELS - height])
    .sort((one, other) => Math.abs(one + height / 2 - roof) - Math.abs(other + height / 2 - roof));
  const free = [...usual, ...beside].find(
    (top) =>
      top >= Math.min(MARGIN_PIXELS, box.top) &&
      top + height <= box.bottom &&
      !words.some((area) => overlaps({ ...across, top, bottom: top + height }, area)),
  );
  return free ?? Math.max(box.top, box.bottom - height);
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
