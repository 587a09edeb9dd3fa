// The studio's words, in the language that the server chose. They are in words/*.properties.
import { optionNamed, settings } from "./settings.js";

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

const OPTION_IN_MESSAGE = /`([a-z-]+)`/g;

/** The names of the options that a server's message mentions. @param {string} message */
export function optionsIn(message) {
  return [...new Set([...message.matchAll(OPTION_IN_MESSAGE)].map(([, name]) => name))];
}

/** With each option by its control's label, and no advice that needs any other. @param {string} message */
export function asSentence(message) {
  const text = message
    .trim()
    .split("; ")
    .filter((clause, index) => index === 0 || optionsIn(clause).every(optionNamed))
    .join("; ")
    .replace(OPTION_IN_MESSAGE, (_, name) => `“${optionLabel(name)}”`);
  // A message may begin with a login or a file's name, whose case is not ours to change.
  const sentence = /^[a-z]+[ ,]/.test(text) ? capitalised(text) : text;
  return /[^.?!]$/.test(sentence) ? `${sentence}.` : sentence;
}
