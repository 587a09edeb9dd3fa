// What to read and how to draw it, as a value that every change copies.
import { optionNamed, usualValue } from "./settings.js";

export const DEMO = "-/demo";
export const UPLOAD = "-/file";

/** @typedef {{name: string, bytes: Blob}} Upload */
/** @typedef {Record<string, string | string[] | undefined>} Changes undefined removes an option */

/** These are about one source, though they do not change what is read. */
const PERSONAL = ["label", "caption", "back", "max", "compare", "period", "mark", "facts"];

export class Job {
  source;
  upload;
  #options;

  /**
   * @param {string} source empty on the first screen
   * @param {URLSearchParams} options by their names in a URL, with the period
   * @param {Upload} [upload]
   */
  constructor(source, options = new URLSearchParams(), upload = undefined) {
    this.source = source;
    this.upload = upload;
    this.#options = options;
  }

  /** @returns {[name: string, value: string][]} */
  get entries() {
    return [...this.#options];
  }

  /** @param {string} name */
  all(name) {
    return this.#options.getAll(name);
  }

  /** The visitor's choice, or else the default. @param {string} name */
  value(name) {
    return this.#options.get(name) ?? (this.upload && name === "by" ? "" : usualValue(name));
  }

  /** @param {string} name of a switch */
  isOn(name) {
    return (this.#options.get(name) ?? (usualValue(name) || "false")) !== "false";
  }

  /** @param {Changes} changes */
  with(changes) {
    const options = new URLSearchParams(this.#options);
    for (const [name, values] of Object.entries(changes)) {
      options.delete(name);
      for (const value of [values ?? []].flat()) options.append(name, value);
    }
    return new Job(this.source, options, this.upload);
  }

  /** The same look for another source. @param {string} source @param {Upload} [upload] */
  lookFor(source, upload) {
    const look = this.entries.filter(
      ([name]) => !PERSONAL.includes(name) && !optionNamed(name)?.reads,
    );
    return new Job(source, new URLSearchParams(look), upload);
  }

  /** @param {Job | undefined} other */
  hasSourceOf(other) {
    return this.source === other?.source && this.upload === other.upload;
  }
}

/** As short as a query can be, since people read these. @param {[string, string][]} entries */
export function queryOf(entries) {
  /** @param {string} text Markdown and chats end a link at the marks that this leaves. */
  const escaped = (text) =>
    encodeURIComponent(text.toWellFormed())
      .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
      .replace(/%2C|%2F/g, decodeURIComponent);
  return entries
    .map(([name, value]) =>
      optionNamed(name)?.label === "" && ["", "true"].includes(value)
        ? name
        : `${escaped(name)}=${escaped(value)}`,
    )
    .join("&");
}
