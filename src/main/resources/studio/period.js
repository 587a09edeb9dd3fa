// The period: a list of the usual ones and of years, and a field for any other.
import { element } from "../page/dom.js";
import { fillText, inputElement, selectElement } from "./elements.js";
import { usualValue } from "./settings.js";
import { words } from "./words.js";
/** @import { Editor, Shown } from "./editor.js" */
/** @import { About } from "./server.js" */

/** GitHub's first. */
const FIRST_YEAR = 2008;
const OTHER_DATES = "other";

/** @param {About} about @param {boolean} wholeOnly leaves out a year that the days cut short */
function endYears({ from, to }, wholeOnly) {
  const [first, last] = [parseInt(from), parseInt(to)];
  if (!wholeOnly) return [first, last];
  const endsWhole = to.endsWith("-12-31") || last === new Date().getFullYear();
  const whole = [from.endsWith("-01-01") ? first : first + 1, endsWhole ? last : last - 1];
  return whole[0] <= whole[1] ? whole : [];
}

export class PeriodControl {
  #list = selectElement("period");
  #dates = inputElement("dates");
  /** @type {number[]} The ends of every period that was shown of this source. */
  #seenYears = [];

  /** @param {Editor} editor */
  constructor(editor) {
    this.#list.addEventListener("change", () => {
      const isOther = this.#list.value === OTHER_DATES;
      element("dates-field").hidden = !isOther;
      if (!isOther) editor.change({ period: this.#list.value || undefined });
    });
    this.#dates.addEventListener("change", () =>
      editor.change({ period: this.#dates.value.trim() || undefined }),
    );
  }

  /** @param {Shown} shown @param {boolean} isNewSource */
  show({ job, reply: { kind, city } }, isNewSource) {
    const isBounded = kind === "upload" || kind === "published";
    if (isNewSource) this.#seenYears = isBounded ? [] : [FIRST_YEAR, new Date().getFullYear()];
    this.#seenYears.push(...endYears(city.about, kind === "published"));
    const [first, last] = [Math.min(...this.#seenYears), Math.max(...this.#seenYears)];
    const years = Array.from({ length: last - first + 1 }, (_, back) => String(last - back));
    const usual = kind === "published" ? "" : usualValue("period");
    const [period = ""] = job.all("period");
    const listed = new Set([...(isBounded ? [] : ["all"]), ...years]);
    if (words.periods[period]) listed.add(period);
    this.#list.replaceChildren(
      new Option(usual ? (words.periods[usual] ?? usual) : words.usualPeriods[kind], ""),
      ...[...listed].map((value) => new Option(words.periods[value] ?? value, value)),
      new Option(words.otherDates, OTHER_DATES),
    );
    const isOther =
      this.#dates === document.activeElement || (period !== "" && !listed.has(period));
    this.#list.value = isOther ? OTHER_DATES : period;
    element("dates-field").hidden = !isOther;
    fillText(this.#dates, period);
  }
}
