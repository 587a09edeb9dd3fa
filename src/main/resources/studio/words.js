// The studio's words, in the language that the server chose. They are in words/*.properties.
import { settings } from "./settings.js";

/**
 * Undefined for a key that has none.
 *
 * @param {string} key after "studio." @param {Record<string, string | number>} [values]
 * @returns {string | undefined}
 */
export function findWord(key, values = {}) {
  if (!Object.hasOwn(settings.words, key)) return undefined;
  return settings.words[key].replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? value.toLocaleString(settings.language) : value;
  });
}

/** @param {string} key @param {Record<string, string | number>} [values] */
export function word(key, values) {
  return findWord(key, values) ?? key;
}

/** @param {string} key after "studio.notice." @param {Record<string, string | number>} [values] */
export function noticeWords(key, values) {
  const [title, ...advice] = word(`notice.${key}`, values).split(" | ");
  return { title, advice: advice.join(" | ") };
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} name of an option */
export function optionLabel(name) {
  return findWord(`option.${name}`) ?? capitalised(name.replaceAll("-", " "));
}
