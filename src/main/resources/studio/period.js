// The period: a list of the usual ones and of years, and a field for any other. Also what it is set
// against, and how much of it a column holds.
import { element } from "../page/dom.js";
import { fillText, inputElement, selectElement } from "./elements.js";
import { switchValue, usualValue } from "./settings.js";
import { findWord, word } from "./words.js";
/** @import { Editor, Shown } from "./editor.js" */
/** @import { About } from "./server.js" */

/** GitHub's first. */
const FIRST_YEAR = 2008;
const OTHER_DATES = "other";
const DAY_MS = 86_400_000;
/** So that weekdays line up. */
const YEAR_OF_WEEKS_MS = 52 * 7 * DAY_MS;

/** @param {{from: string, to: string}} about @param {boolean} wholeOnly leaves out a year that the days cut short */
function endYears({ from, to }, wholeOnly) {
  const [first, last] = [parseInt(from), parseInt(to)];
  if (!wholeOnly) return [first, last];
  const endsWhole = to.endsWith("-12-31") || last === new Date().getFullYear();
  const whole = [from.endsWith("-01-01") ? first : first + 1, endsWhole ? last : last - 1];
  return whole[0] <= whole[1] ? whole : [];
}

/** The same days in earlier years, as periods. @param {About} about */
function periodsBefore({ from, to }) {
  const [first, last] = [parseInt(from), parseInt(to)];
  const isWhole = from.endsWith("-01-01") && endYears({ from, to }, true)[1] === last;
  return [1, 2, 3].map((steps) => {
    const back = steps * (last - first + 1);
    if (isWhole) return first === last ? String(first - back) : `${first - back}-${last - back}`;
    const [start, end] = [Date.parse(from), Date.parse(to)];
    const apart = steps * Math.max(YEAR_OF_WEEKS_MS, end - start + DAY_MS);
    return [start, end].map((time) => new Date(time - apart).toISOString().slice(0, 10)).join("..");
  });
}

/** What was earlier than the old period may not be so now. @param {string} period or empty */
export function toPeriod(period) {
  return { period: period || undefined, versus: undefined };
}

export class PeriodControl {
  #list = selectElement("period");
  #dates = inputElement("dates");
  #versus = selectElement("versus");
  #grain = selectElement("grain");
  /** @type {number[]} The ends of every period that was shown of this source. */
  #seenYears = [];

  /** @param {Editor} editor */
  constructor(editor) {
    this.#list.addEventListener("change", () => {
      const isOther = this.#list.value === OTHER_DATES;
      element("dates-field").hidden = !isOther;
      if (!isOther) editor.change(toPeriod(this.#list.value));
    });
    this.#versus.addEventListener("change", () => {
      const { from = "", to = "" } = editor.shown?.reply.city.about ?? {};
      // A whole file, or all years, has no dates to be earlier than.
      const [given = ""] = editor.wanted.all("period");
      const period = given && given !== "all" ? given : `${from}..${to}`;
      const versus = this.#versus.value;
      editor.change(
        versus ? { period, versus, compare: switchValue("compare", false) } : { versus: undefined },
      );
    });
    this.#grain.addEventListener("change", () =>
      editor.change({ grain: this.#grain.value || undefined }),
    );
    this.#dates.addEventListener("change", () => editor.change(toPeriod(this.#dates.value.trim())));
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
    if (findWord(`period.${period}`)) listed.add(period);
    this.#list.replaceChildren(
      new Option(
        usual
          ? (findWord(`period.${usual}`) ?? usual)
          : word(`period.${kind === "profile" ? "last" : kind}`),
        "",
      ),
      ...[...listed].map((value) => new Option(findWord(`period.${value}`) ?? value, value)),
      new Option(word("other-dates"), OTHER_DATES),
    );
    const isOther =
      this.#dates === document.activeElement || (period !== "" && !listed.has(period));
    this.#list.value = isOther ? OTHER_DATES : period;
    element("dates-field").hidden = !isOther;
    fillText(this.#dates, period);
    this.#grain.value = job.value("grain");
    const versus = job.value("versus");
    const earlier = new Set([...periodsBefore(city.about), versus].filter(Boolean));
    this.#versus.replaceChildren(
      new Option(word("no-versus"), ""),
      ...[...earlier].map((value) => new Option(value.replace("..", " – "), value)),
    );
    this.#versus.value = versus;
    this.#versus.disabled = kind === "published";
  }
}
