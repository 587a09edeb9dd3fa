// The server's messages, reworded for someone who has controls and no flags.
import { optionNamed } from "./settings.js";
import { capitalised, optionLabel } from "./words.js";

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
