// The three things that the studio asks of the server: a city, a picture and a download.
import { cityUrl, fileUrl } from "./urls.js";
/** @import { SceneData } from "../page/data.js" */
/** @import { Job } from "./job.js" */

/**
 * @typedef {object} About
 * @property {string} name
 * @property {string} caption
 * @property {string} total
 * @property {string} unit
 * @property {string} change against an earlier period, or empty
 * @property {boolean} isEmpty
 * @property {string} description
 * @property {string} from the first date
 * @property {string} to
 * @property {string} stem for the names of files
 */

/**
 * What CityData.java writes.
 *
 * @typedef {object} CityData
 * @property {SceneData} scene
 * @property {string} buffers in Base64
 * @property {string} styles the colours of the theme and of the parts, as CSS
 * @property {About} about
 * @property {{id: string, value: string, caption: string}[]} facts
 * @property {{id: string, name: string, amount: string}[]} legend
 */

/**
 * @typedef {object} Reply
 * @property {CityData} city
 * @property {"profile" | "published" | "upload" | "demo"} kind
 * @property {string[]} keys what it can be split by
 * @property {string[]} warnings
 * @property {string[]} command with "-" for an uploaded file
 */

/** @typedef {{option: string, value: string, effect: string}} Reading */
/** @typedef {{doubt: string, choices: Reading[]}} Question */

/** The status of a request that got no whole answer. */
export const UNANSWERED = 0;
const NEWLINE = 10;

export class Refusal extends Error {
  status;
  retrySeconds = 0;
  /** @type {Question[]} */
  questions = [];
  /** @type {string[][]} */
  sample = [];

  /** @param {number} status @param {string} message */
  constructor(status, message = "") {
    super(message);
    this.status = status;
  }

  /** A broken connection throws what the browser likes. @param {unknown} error */
  static of(error) {
    return error instanceof Refusal ? error : new Refusal(UNANSWERED);
  }
}

/** @param {Job} job @param {AbortSignal} signal @returns {Promise<Reply>} */
export async function fetchCity(job, signal) {
  return (await ask(cityUrl(job), job, signal)).json();
}

/**
 * An image's own request would get an error as a picture, with no status to tell it by.
 *
 * @param {Job} job @param {string} format @param {AbortSignal} signal
 */
export async function fetchPicture(job, format, signal) {
  return (await ask(fileUrl(job, format), job, signal)).blob();
}

/**
 * The reply is lines of progress, then a line with an error or the file's name, then its bytes.
 *
 * @param {Job} job @param {string} format @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} onProgress
 */
export async function fetchDownload(job, format, signal, onProgress) {
  const response = await ask(`-/download/${fileUrl(job, format)}`, job, signal);
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  let unread = new Uint8Array();
  for (;;) {
    const end = unread.indexOf(NEWLINE);
    if (end < 0) {
      const { value } = await reader.read();
      if (!value) throw new Refusal(UNANSWERED);
      unread = new Uint8Array(await new Blob([unread, value]).arrayBuffer());
      continue;
    }
    const [word, number, ...others] = new TextDecoder().decode(unread.subarray(0, end)).split(" ");
    const rest = others.join(" ");
    unread = unread.subarray(end + 1);
    if (word === "error") throw new Refusal(Number(number), rest);
    if (word === "file") return new File(await readAll(reader, unread, Number(number)), rest);
    onProgress(Number(number), Number(rest));
  }
}

/**
 * @param {ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>} reader
 * @param {Uint8Array<ArrayBuffer>} first @param {number} length of the whole
 */
async function readAll(reader, first, length) {
  const chunks = [first];
  for (let chunk; (chunk = (await reader.read()).value);) chunks.push(chunk);
  if (chunks.reduce((sum, chunk) => sum + chunk.length, 0) !== length)
    throw new Refusal(UNANSWERED);
  return chunks;
}

/** @param {string} url @param {Job} job @param {AbortSignal} signal */
async function ask(url, { upload }, signal) {
  const method = upload ? "POST" : "GET";
  const headers = upload && { Slug: encodeURIComponent(upload.name.toWellFormed()) };
  const response = await fetch(`./${url}`, { method, headers, body: upload?.bytes, signal });
  if (response.ok) return response;
  const type = response.headers.get("Content-Type") ?? "";
  // A proxy's own error is a page of HTML, with nothing in it to show.
  const refusal = new Refusal(response.status, type.includes("plain") ? await response.text() : "");
  if (type.includes("json")) {
    const { message = "", questions = [], sample = [] } = await response.json();
    Object.assign(refusal, { message, questions, sample });
  }
  refusal.retrySeconds = Number(response.headers.get("Retry-After")) || 0;
  throw refusal;
}
