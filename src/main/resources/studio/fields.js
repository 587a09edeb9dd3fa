// A control for any option, made from its row in the server's table.
import { create } from "../page/dom.js";
import { createInput, fillText } from "./elements.js";
import { settings, switchValue, usualValue } from "./settings.js";
import { capitalised, findWord, optionLabel, word } from "./words.js";
/** @import { Changes, Job } from "./job.js" */
/** @import { OptionRow } from "./settings.js" */

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

let fieldCount = 0;

export class OptionField {
  row;
  element;
  #control;

  /** @param {OptionRow} row @param {(changes: Changes) => void} onChange */
  constructor(row, onChange) {
    this.row = row;
    const id = `option-${++fieldCount}`;
    const control = (this.#control = Object.assign(controlFor(row), { id }));
    const label = Object.assign(create("label", "", optionLabel(row.name)), { htmlFor: id });
    const help = Object.assign(create("small", "", helpFor(row)), { id: `${id}-help` });
    control.setAttribute("aria-describedby", help.id);
    this.element = row.label
      ? create("div", row.repeatable ? "field wide" : "field", label, control, help)
      : create("div", "switch wide", control, label, help);
    if (row.choices.length && control instanceof HTMLInputElement) {
      const choices = create("datalist", "", ...row.choices.map((choice) => new Option(choice)));
      control.setAttribute("list", (choices.id = `${id}-choices`));
      this.element.append(choices);
    }
    control.addEventListener("change", () => onChange({ [row.name]: this.#chosen() }));
  }

  /** @param {Job} job */
  show(job) {
    const control = this.#control;
    const { name, label } = this.row;
    if (control instanceof HTMLSelectElement) control.value = job.value(name);
    else if (!label && control instanceof HTMLInputElement) control.checked = job.isOn(name);
    else fillText(control, job.all(name).map(asTyped).join("\n"));
  }

  #chosen() {
    const control = this.#control;
    if (control instanceof HTMLTextAreaElement) return control.value.split("\n").filter(Boolean);
    if (control instanceof HTMLSelectElement || this.row.label) return asValue(control.value);
    return switchValue(this.row.name, control.checked);
  }
}

/** An empty field means the default, so a space stands for an empty value. @param {string} typed */
export function asValue(typed) {
  return typed ? typed.trim() : undefined;
}

/** @param {string} value */
export function asTyped(value) {
  return value || " ";
}

/** @param {OptionRow} row */
function controlFor({ name, label, choices, closed, least, most, repeatable }) {
  const placeholder = usualValue(name);
  if (!label) return createInput({ type: "checkbox" });
  if (repeatable) {
    return Object.assign(document.createElement("textarea"), { placeholder: word("one-per-line") });
  }
  if (closed) {
    const select = document.createElement("select");
    if (!placeholder) select.add(new Option(word("automatic"), ""));
    for (const choice of choices) select.add(new Option(choiceLabel(choice), choice));
    return select;
  }
  if (least === undefined || most === undefined) {
    return createInput({ type: "text", placeholder, autocapitalize: "none", spellcheck: false });
  }
  return createInput({ type: "number", placeholder, step: "any", min: `${least}`, max: `${most}` });
}

/** @param {string} choice */
function choiceLabel(choice) {
  const weekday = WEEKDAYS.indexOf(choice);
  if (weekday < 0) return findWord(`choice.${choice}`) ?? capitalised(choice);
  // The first of January 2024 was a Monday.
  return new Date(2024, 0, 1 + weekday).toLocaleDateString(settings.language, { weekday: "long" });
}

/** The table's own help is English. @param {OptionRow} row */
function helpFor({ name, help, choices, closed, value }) {
  // The help for a choice often only lists what the control shows anyway.
  const isList = closed && choices.every((choice) => help.includes(choice));
  const plain = help.replace(` (${value})`, "").replace("; repeat for more", "");
  return (
    findWord(`help.${name === "caption" ? "back" : name}`) ??
    (isList || settings.language !== "en" ? "" : capitalised(plain))
  );
}
