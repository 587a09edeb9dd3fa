// Where the server has a job's city and files, relative to the studio.
import { DEMO, queryOf } from "./job.js";
import { optionNamed, settings } from "./settings.js";
/** @import { Job } from "./job.js" */
/** @import { FileKind } from "./settings.js" */

/** @type {Record<string, string | undefined>} The same shapes, small enough to draw 120 times. */
const ANIMATION_SIZES = {
  link: "800x420",
  banner: "830x240",
  square: "560x560",
  story: "432x768",
  "4k": "800x450",
  a4: "480x680",
  "a4-landscape": "680x480",
};

/** @param {Job} job @param {string} format */
export function fileUrl(job, format) {
  const size = format === "gif" && ANIMATION_SIZES[job.value("size")];
  return urlOf(size ? job.with({ size }) : job, `.${format}`, [settings.kinds[format]]);
}

/** The interactive page. @param {Job} job */
export function pageUrl(job) {
  return urlOf(job, "", ["page"]);
}

/** With the card's options, so that the reply's command is the card's. @param {Job} job */
export function cityUrl(job) {
  return `-/city/${urlOf(job, "", ["page", "picture"])}`;
}

/** @param {Job} job @param {string} ending @param {FileKind[]} kinds */
function urlOf(job, ending, kinds) {
  const [period = ""] = job.upload ? [] : job.all("period");
  // Anything else, such as "..", could lead to another address.
  const inPath = /^\w[\w.-]*$/.test(period);
  const steps = [...(job.source || DEMO).split("/"), ...(inPath ? [period] : [])];
  const query = queryOf(optionsFor(inPath ? job.with({ period: undefined }) : job, kinds));
  return steps.map(encodeURIComponent).join("/") + ending + (query && `?${query}`);
}

/**
 * Only the options that such files show, so that no other makes the server draw them anew. One
 * that is unknown is left for the server to refuse.
 *
 * @param {Job} job @param {FileKind[]} kinds
 */
function optionsFor(job, kinds) {
  const whole = job.with({
    card: String(job.isOn("card")),
    size: job.value("size"),
    locale: job.value("locale") === optionNamed("locale")?.value ? undefined : job.value("locale"),
  });
  return whole.entries.filter(
    ([name]) => optionNamed(name)?.shownBy.some((kind) => kinds.includes(kind)) ?? true,
  );
}
