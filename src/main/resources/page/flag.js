// The label that stands on a roof and says what a day, or a run of days, holds.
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
   * Keeps the pole on its roof and the text in the window, above the roof where there is room.
   *
   * @param {Camera} camera @param {DOMRect} box the canvas's
   */
  place(camera, box) {
    const [x, y] = this.#label ? project(camera.clipFromWorld, this.#label.roof) : [2, 2];
    this.#flag.classList.toggle("shown", Math.abs(x) <= 1 && Math.abs(y) <= 1);
    const [left, top] = [((1 + x) * box.width) / 2, ((1 - y) * box.height) / 2];
    const { offsetWidth: width, offsetHeight: height } = this.#text;
    const textLeft = clamp(left - width / 2, MARGIN_PIXELS, box.width - width - MARGIN_PIXELS);
    const above = Math.max(top - POLE_PIXELS - height, MARGIN_PIXELS - box.top);
    const below = above + height > top - MARGIN_PIXELS;
    moveTo(this.#text, textLeft, below ? top + POLE_PIXELS : above);
    moveTo(element("flag-pole"), left, below ? top : top - POLE_PIXELS);
    moveTo(element("flag-foot"), left, top);
  }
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
