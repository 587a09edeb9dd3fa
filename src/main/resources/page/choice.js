// What the reader has picked out: a day, and the days of a fact or the segments of a part.
import { plus } from "./camera.js";
import { element } from "./dom.js";
/** @import { Vector } from "./camera.js" */
/** @import { Day, Group } from "./data.js" */
/** @import { Stage } from "./stage.js" */

const ZOOM_ON_A_FACT = 1.7;
const [FADED, PLAIN, HIGHLIGHTED] = [-1, 0, 1];

export class Choice {
  /** @type {Day | undefined} */
  day;
  /** @type {Group | undefined} */
  group;
  /** @type {Day | undefined} */
  #pointedAt;
  #stage;
  /** @type {Group[]} */
  #groups = [];

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    element("reset").addEventListener("click", () => this.reset());
  }

  /**
   * Follows the stage to its city, and keeps what was chosen if that has it too.
   *
   * @param {Group[]} groups whose buttons are new
   */
  useGroups(groups) {
    this.#groups = groups;
    this.#pointedAt = undefined;
    for (const group of groups) {
      element(group.id).removeAttribute("disabled");
      element(group.id).addEventListener("click", () => this.#toggleGroup(group));
    }
    this.restore(this.group?.id, this.day?.id);
  }

  /** @param {string | undefined} groupId @param {string | undefined} dayId */
  restore(groupId, dayId) {
    this.group = this.#groups.find(({ id }) => id === groupId);
    this.day = this.#stage.city.days.find(({ id }) => id === dayId);
    this.#show();
  }

  clear() {
    this.#pointedAt = undefined;
    this.restore(undefined, undefined);
  }

  reset() {
    this.#stage.orbit.glideTo(undefined);
    this.clear();
  }

  /** @param {Day | undefined} day */
  pointAt(day) {
    if (day === this.#pointedAt) return;
    this.#pointedAt = day;
    this.#stage.orbit.turning = false;
    this.#stage.canvas.classList.toggle("on-day", day !== undefined);
    this.#show({ passing: true });
  }

  /** @param {Day | undefined} day */
  toggleDay(day) {
    this.day = day === this.day ? undefined : day;
    this.#show();
  }

  /**
   * Chooses the next day along a row or a week, starting from the tallest.
   *
   * @param {number} right @param {number} back
   */
  step(right, back) {
    const { city, orbit } = this.#stage;
    const from = this.day;
    this.day = from
      ? (nextDay(city.days, from, right, back) ?? from)
      : city.days.reduce((tallest, day) => (day.roof[2] > tallest.roof[2] ? day : tallest));
    this.#pointedAt = undefined;
    if (orbit.view.zoom > 1) {
      orbit.glideTo({ ...orbit.view, shift: plus(this.day.roof, city.centre, -1) });
    }
    this.#show();
  }

  /** @param {Group} group */
  #toggleGroup(group) {
    const { city, orbit } = this.#stage;
    const before = this.group;
    this.group = group === before ? undefined : group;
    this.day = undefined;
    orbit.stop();
    if (this.group?.label) {
      const shift = plus(this.group.label.roof, city.centre, -1);
      orbit.glideTo({ ...orbit.home, zoom: ZOOM_ON_A_FACT, shift });
    } else if (before?.label) {
      orbit.glideTo(undefined);
    }
    this.#show();
  }

  #show({ passing = false } = {}) {
    const { group } = this;
    const day = this.#pointedAt ?? this.day;
    const { days } = this.#stage.city;
    const members = new Set(group?.days?.map((index) => days[index]));
    for (const each of this.#groups) {
      element(each.id).setAttribute("aria-pressed", String(each === group));
    }
    this.#stage.flag.show(day ?? group?.label);
    this.#stage.emphasise((column, entry) => {
      const inPart = group?.entry === undefined || entry === group.entry;
      if (days[column] === day) return inPart ? HIGHLIGHTED : FADED;
      return inPart && (!group?.days || members.has(days[column])) ? PLAIN : FADED;
    }, passing);
  }
}

/** @param {Day[]} days @param {Day} from @param {number} right @param {number} back */
function nextDay(days, from, right, back) {
  /** @type {Day | undefined} */
  let next;
  let distance = Infinity;
  for (const day of days) {
    /** @type {Vector} */
    const [x, y] = plus(day.roof, from.roof, -1);
    const along = x * right + y * back;
    if (along > 0 && along < distance && Math.abs(x * back + y * right) < 0.01) {
      [next, distance] = [day, along];
    }
  }
  return next;
}
