// A picture that the server draws, shown in images that keep the last one until the next is there.
import { element } from "../page/dom.js";
import { Refusal, fetchPicture } from "./server.js";
import { fileUrl } from "./urls.js";
/** @import { Job } from "./job.js" */

/** Someone who steps through the themes should not have each one drawn. */
const PREVIEW_DELAY_MS = 250;

export class Preview {
  /** @type {(refusal: Refusal, job: Job) => void} */
  onRefused = () => {};

  #format;
  #images;
  /** @type {Job | undefined} */
  #job;
  #request = new AbortController();

  /** @param {string} format @param {string[]} imageIds */
  constructor(format, imageIds) {
    this.#format = format;
    this.#images = imageIds.map((id) => /** @type {HTMLImageElement} */ (element(id)));
  }

  /** @param {Job} job */
  show(job) {
    const before = this.#job;
    const isSameSource = before !== undefined && job.hasSourceOf(before);
    if (isSameSource && fileUrl(job, this.#format) === fileUrl(before, this.#format)) return;
    this.#job = job;
    this.#request.abort();
    const { signal } = (this.#request = new AbortController());
    for (const image of this.#images) image.classList.add("outdated");
    setTimeout(() => this.#load(job, signal), isSameSource ? PREVIEW_DELAY_MS : 0);
  }

  /** @param {Job} job @param {AbortSignal} signal */
  async #load(job, signal) {
    const picture = await fetchPicture(job, this.#format, signal).catch(Refusal.of);
    if (signal.aborted) return;
    if (picture instanceof Refusal) {
      this.#job = undefined;
      this.onRefused(picture, job);
      return;
    }
    const [old, url] = [this.#images[0].src, URL.createObjectURL(picture)];
    for (const image of this.#images) {
      image.src = url;
      image.classList.remove("outdated");
    }
    URL.revokeObjectURL(old);
  }
}
