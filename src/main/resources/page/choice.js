// What the reader has picked out: a day, a fact's days or a part's segments, and one who is compared.
import { element } from "./dom.js";
import { FactButtons } from "./facts.js";
import { nextDay, tallestOf } from "./steps.js";
import { plus } from "./vectors.js";
/** @import { Day, Group } from "./data.js" */
/** @import { Stage } from "./stage.js" */

const ZOOM_ON_A_FACT = 1.7;
const [FADED, PLAIN, HIGHLIGHTED] = [-1, 0, 1];

export class Choice {
  /** @type {Day | undefined} */
  day;
  /** @type {Group | undefined} */
  #group;
  /** @type {Group | undefined} */
  #member;
  /** @type {Day | undefined} */
  #pointedAt;
  #stage;
  /** @type {Group[]} */
  #groups = [];
  /** @type {FactButtons | undefined} */
  #facts;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    element("reset").addEventListener("click", () => this.reset());
  }

  /** As a link has it: "longest-streak", "part-2" or "part-2.longest-streak". */
  get shown() {
    return [this.#member?.id, this.#group?.id].filter(Boolean).join(".") || undefined;
  }

  /**
   * Follows the stage to its city, and keeps what was chosen if that has it too.
   *
   * @param {Group[]} groups whose buttons are new
   */
  useGroups(groups) {
    this.#groups = groups;
    this.#facts = new FactButtons();
    this.#pointedAt = undefined;
    for (const { id } of groups) {
      element(id).removeAttribute("disabled");
      element(id).addEventListener("click", () => this.#toggle(id));
    }
    this.restore(this.shown, this.day?.id);
  }

  /** @param {string | undefined} shown @param {string | undefined} dayId */
  restore(shown, dayId) {
    const ids = shown?.split(".") ?? [];
    this.#member = this.#groups.find(({ id, facts }) => facts && ids.includes(id));
    this.#group = (this.#member?.facts ?? this.#groups).find(({ id }) => ids.includes(id));
    this.day = this.#stage.city.days.find(({ id }) => id === dayId);
    this.#facts?.tellOf(this.#member);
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

  /** Those that are not idle. There are none unless a member is chosen. */
  membersColumns() {
    const { plinthHeight } = this.#stage.city;
    return this.#member
      ? this.#daysOf(this.#member).filter(({ roof }) => roof[2] > plinthHeight)
      : [];
  }

  /**
   * Chooses the next day in a direction on the screen, starting from the tallest that is lit.
   *
   * @param {number} right @param {number} up
   */
  step(right, up) {
    const { orbit } = this.#stage;
    const from = this.day;
    this.day = from
      ? (nextDay(this.#daysOf(this.#member), from, right, up, orbit.view.yaw) ?? from)
      : tallestOf(this.#daysOf(this.#group ?? this.#member));
    this.#pointedAt = undefined;
    if (orbit.view.zoom > 1) orbit.glideTo(this.#onTheFlag());
    this.#show();
  }

  /** On what is chosen, or else on the middle. @param {number} factor */
  zoom(factor) {
    this.#stage.orbit.zoom(factor);
    this.#stage.orbit.jumpTo(this.#onTheFlag());
  }

  #onTheFlag() {
    const { city, orbit } = this.#stage;
    const label = this.day ?? this.#label();
    return label ? { ...orbit.view, shift: plus(label.roof, city.centre, -1) } : orbit.view;
  }

  #label() {
    return this.#group ? this.#group.label : tallestOf(this.membersColumns());
  }

  /** @param {Group | undefined} group */
  #daysOf(group) {
    const { days } = this.#stage.city;
    return group?.days?.map((index) => days[index]) ?? days;
  }

  /** @param {string} id of a button */
  #toggle(id) {
    const { orbit } = this.#stage;
    const before = this.#group;
    if (this.#groups.some((group) => group.id === id && group.facts)) {
      this.restore(id === this.#member?.id ? undefined : id, undefined);
    } else {
      this.restore(`${this.#member?.id}.${id === before?.id ? "" : id}`, undefined);
    }
    orbit.stop();
    if (this.#group?.label) {
      orbit.glideTo({ ...orbit.home, zoom: ZOOM_ON_A_FACT, shift: this.#onTheFlag().shift });
    } else if (before?.label) {
      orbit.glideTo(undefined);
    }
  }

  #show({ passing = false } = {}) {
    const group = this.#group ?? this.#member;
    const day = this.#pointedAt ?? this.day;
    const { days } = this.#stage.city;
    const lit = new Set(this.#daysOf(group));
    for (const { id } of this.#groups) {
      element(id).setAttribute("aria-pressed", String(id === group?.id || id === this.#member?.id));
    }
    this.#stage.flag.show(day ?? this.#label());
    this.#stage.emphasise((column, entry) => {
      const inPart = group?.entry === undefined || entry === group.entry;
      if (days[column] === day) return inPart ? HIGHLIGHTED : FADED;
      return inPart && lit.has(days[column]) ? PLAIN : FADED;
    }, passing);
  }
}
