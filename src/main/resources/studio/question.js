// A file with two readings: its first rows, and a button for each reading.
import { create, element } from "../page/dom.js";
import { createButton } from "./elements.js";
import { hideMessages } from "./notice.js";
import { asSentence } from "./messages.js";
import { findWord, word } from "./words.js";
/** @import { Question, Reading } from "./server.js" */

/** @type {Record<string, string | undefined>} The words for each option's answers. */
const ANSWERS = { "count-column": "add-up", "date-column": "dates-from", sheet: "sheet" };

const questionDialog = /** @type {HTMLDialogElement} */ (element("question"));

/** @param {Question} question @param {string[][]} sample @param {(reading: Reading) => void} onAnswer */
export function askQuestion({ doubt, choices }, sample, onAnswer) {
  hideMessages();
  element("doubt").textContent = asSentence(doubt);
  const rows = sample.map((cells) =>
    create("tr", "", ...cells.map((cell) => create("td", "", cell))),
  );
  element("sample").replaceChildren(create("table", "", ...rows));
  element("sample").hidden = !rows.length;
  const buttons = choices.map((reading) => {
    const [label, example] = readingWords(reading);
    const onClick = () => {
      closeQuestion();
      onAnswer(reading);
    };
    return createButton(
      "reading",
      onClick,
      create("b", "", label),
      " ",
      create("span", "", example),
    );
  });
  element("readings").replaceChildren(...buttons);
  questionDialog.showModal();
  buttons[0]?.focus();
}

export function closeQuestion() {
  questionDialog.close();
}

/** @param {Reading} reading @returns {[label: string, example: string]} */
function readingWords({ option, value, effect }) {
  // An effect is worded to follow a flag: "for 5 Mar 2024", or "to skip such rows".
  const example = effect.startsWith("for ") ? effect.slice("for ".length) : "";
  if (option === "read-as")
    return [findWord(`reading.${value.replace(":", "-")}`) ?? asSentence(effect), example];
  if (option === "count-column" && value === "rows") return [word("count-rows"), ""];
  if (option === "sheet" && value === "all") return [word("all-sheets"), ""];
  const name = example || value;
  return [findWord(ANSWERS[option] ?? "", { name }) ?? name, ""];
}
