// The job in the browser's address and history, as in #source=octocat&period=2024&theme=day.
import { Job, UPLOAD, queryOf } from "./job.js";
/** @import { Upload } from "./job.js" */

/** @type {Map<number, Upload>} For Back to find them again, while this document lasts. */
const uploads = new Map();

export function readAddress() {
  const options = new URLSearchParams(history.state?.query ?? location.hash.slice(1));
  // Steps of dots alone would lead a request out of the server's addresses.
  const source = (options.get("source") ?? "").replace(/(^|\/)\.+(?=\/|$)/g, "");
  options.delete("source");
  return new Job(source, options, uploads.get(history.state?.upload));
}

/** @param {Job} job @param {"pushState" | "replaceState"} how */
export function writeAddress(job, how) {
  // A file's name, columns and values stay out of an address, which may be passed on.
  const query = queryWithSource(job);
  const shown = job.source === UPLOAD ? queryWithSource(job.lookFor(UPLOAD)) : query;
  const current = readAddress();
  if (job.hasSourceOf(current) && query === queryWithSource(current)) return;
  const url = Object.assign(new URL(location.href), { hash: shown });
  history[how]({ query, upload: job.upload && keyOf(job.upload) }, "", url);
}

/** @param {Job} job */
function queryWithSource({ source, entries }) {
  return queryOf(source ? [["source", source], ...entries] : entries);
}

/** @param {Upload} upload */
function keyOf(upload) {
  // A count would start again after a reload, and give an older entry the wrong file.
  const key = [...uploads].find(([, known]) => known === upload)?.[0] ?? Math.random();
  uploads.set(key, upload);
  return key;
}
