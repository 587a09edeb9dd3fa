// Flags for releases and named days. Where they crowd, the earlier in the list keep their place.
import { areasOf, overlaps, wordsAround } from "./areas.js";
import { project } from "./camera.js";
import { create, element, moveTo } from "./dom.js";
/** @import { Area } from "./areas.js" */
/** @import { Camera } from "./camera.js" */
/** @import { City } from "./data.js" */

const MARK_CLEARANCE_PIXELS = 10;
const MARK_APART_PIXELS = 3;
const MARK_TIERS = 3;
const MOST_TAGS = 6;

export class Marks {
  #city;
  #flags;

  /** @param {City} city */
  constructor(city) {
    this.#city = city;
    this.#flags = city.marks.map((mark) => {
      const [pole, text] = [create("div", "mark-pole"), create("bdi", "mark-text", mark.text)];
      return { mark, pole, text, both: create("div", "mark", pole, text) };
    });
    element("marks").replaceChildren(...this.#flags.map(({ both }) => both));
  }

  /** @param {Camera} camera @param {DOMRect} box the canvas's */
  place(camera, box) {
    if (!this.#flags.length) return;
    const roofs = this.#city.days.map(({ roof }) => {
      const [x, y] = project(camera.clipFromWorld, roof);
      return { x: box.left + ((1 + x) * box.width) / 2, y: box.top + ((1 - y) * box.height) / 2 };
    });
    const words = [...wordsAround(), ...areasOf("#flag.shown #flag-text, .hint")];
    const sizes = this.#flags.map(({ text }) => text.getBoundingClientRect());
    /** @type {Area[]} */
    const poles = [];
    let tags = 0;
    this.#flags.forEach(({ mark, pole, text, both }, index) => {
      const foot = roofs[mark.day];
      const place = placesFor(foot, sizes[index], roofs, mark.typed).find(
        ({ area, staff }) =>
          (mark.typed || tags < MOST_TAGS) &&
          isInside(area, box) &&
          foot.y < box.bottom &&
          !words.some((other) => overlaps(area, other) || overlaps(staff, other)) &&
          !poles.some((other) => overlaps(area, other)),
      );
      both.classList.toggle("shown", place !== undefined);
      moveTo(text, place ? place.area.left - box.left : 0, place ? place.area.top - box.top : 0);
      moveTo(pole, place ? foot.x - box.left : 0, place ? place.area.top - box.top : 0);
      pole.style.height = `${place ? Math.round(foot.y - place.area.top) : 0}px`;
      if (!place) return;
      words.push(place.area);
      poles.push(place.staff);
      tags += mark.typed ? 0 : 1;
    });
  }
}

/** @param {Area} area @param {Area} box */
function isInside(area, box) {
  return area.left >= box.left && area.right <= box.right && area.top >= box.top;
}

/**
 * To either side of the pole and over the roofs there, the lowest first. Failing that, the user's
 * own stand in front of the city.
 *
 * @param {{x: number, y: number}} foot @param {DOMRect} size @param {{x: number, y: number}[]} roofs
 * @param {boolean} isTyped
 */
function placesFor(foot, { width, height }, roofs, isTyped) {
  const skyline = roofs.reduce(
    (top, { x, y }) =>
      Math.abs(x - foot.x) < width + MARK_CLEARANCE_PIXELS ? Math.min(top, y) : top,
    foot.y,
  );
  return (isTyped ? [skyline, foot.y] : [skyline]).flatMap((under) =>
    Array.from({ length: 2 * MARK_TIERS }, (_, choice) => {
      const left = choice % 2 ? foot.x - width - MARK_APART_PIXELS : foot.x + MARK_APART_PIXELS + 1;
      const bottom =
        under - MARK_CLEARANCE_PIXELS - (choice >> 1) * (height + MARK_APART_PIXELS + 1);
      const area = { left, right: left + width, top: bottom - height, bottom };
      return { area, staff: { left: foot.x, right: foot.x, top: area.top, bottom: foot.y } };
    }),
  );
}
