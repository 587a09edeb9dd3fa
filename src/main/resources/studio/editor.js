// The job that the visitor wants, and the one that is shown. Only the latest request counts.
import { root } from "../page/dom.js";
import { writeAddress } from "./address.js";
import { Job } from "./job.js";
import { Refusal, fetchCity } from "./server.js";
import { cityUrl } from "./urls.js";
/** @import { Changes } from "./job.js" */
/** @import { Reply } from "./server.js" */

/** @typedef {{job: Job, reply: Reply}} Shown */
/** @typedef {"pushState" | "replaceState" | "none"} HistoryStep */

export class Editor {
  /** Ahead of what is shown while a request is under way, and the same after a refusal. */
  wanted = new Job("");
  /** @type {Shown | undefined} */
  shown;
  /** @type {(shown: Shown, before: Shown | undefined) => void} */
  onShown = () => {};
  /** @type {(refusal: Refusal, job: Job) => void} */
  onRefused = () => {};

  #request = new AbortController();
  #loading = Promise.resolve();

  /**
   * The address follows once the city is there, so Back never leads to a mistake.
   *
   * @param {Job} job @param {HistoryStep} how
   */
  open(job, how = "pushState") {
    this.#request.abort();
    this.#request = new AbortController();
    this.wanted = job;
    this.#loading = this.#load(job, how, this.#request.signal);
  }

  /** @param {Changes} changes @param {HistoryStep} [how] */
  change(changes, how) {
    this.open(this.wanted.with(changes), how);
  }

  /** What is shown once no request is under way. */
  async settled() {
    for (let awaited; awaited !== this.#loading;) await (awaited = this.#loading);
    return this.shown;
  }

  /** @param {Job} job @param {HistoryStep} how @param {AbortSignal} signal */
  async #load(job, how, signal) {
    const before = this.shown;
    const isSameCity =
      before && job.hasSourceOf(before.job) && cityUrl(job) === cityUrl(before.job);
    root.classList.add("loading");
    const reply = isSameCity ? before.reply : await fetchCity(job, signal).catch(Refusal.of);
    if (signal.aborted) return;
    root.classList.remove("loading");
    if (reply instanceof Refusal) {
      this.wanted = before?.job ?? new Job("");
      this.onRefused(reply, job);
    } else {
      this.shown = { job, reply };
      if (how !== "none") writeAddress(job, how);
      this.onShown(this.shown, before);
    }
  }
}
