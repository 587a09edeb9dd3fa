// Every option that has no control of its own, under the table's headings.
import { create, element } from "../page/dom.js";
import { OptionField } from "./fields.js";
import { FOR_TABLES, settings } from "./settings.js";
import { word } from "./words.js";
/** @import { Editor, Shown } from "./editor.js" */

/** These have a plain control, or are answers to a file's questions. */
const SET_ELSEWHERE = [
  "period",
  "versus",
  "grain",
  "theme",
  "by",
  "label",
  "add",
  "compare",
  "read-as",
];
/** A visitor can name no git repository. */
const FOR_GIT = ["author", "no-bots", "no-merges"];

export class MoreOptions {
  #groups;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#groups = settings.groups.map(({ heading, options }) => {
      const fields = options
        .filter(({ name }) => !SET_ELSEWHERE.includes(name) && !FOR_GIT.includes(name))
        .map((row) => new OptionField(row, (changes) => editor.change(changes)));
      const children = fields.map((field) => field.element);
      return {
        fields,
        box: create(
          "fieldset",
          "",
          create("legend", "", word(`group.${heading.split(" ")[0].toLowerCase()}`)),
          ...children,
        ),
      };
    });
    element("more-groups").append(...this.#groups.map(({ box }) => box));
    element("reset-options").addEventListener("click", () => {
      const rows = this.#groups.flatMap(({ fields }) => fields.map(({ row }) => row));
      const names = rows.map(({ name }) => name).filter((name) => !FOR_TABLES.includes(name));
      editor.change(Object.fromEntries(names.map((name) => [name, undefined])));
    });
  }

  /** @param {Shown} shown */
  show({ job, reply: { kind } }) {
    for (const { fields, box } of this.#groups) {
      for (const field of fields) {
        const { name, reads } = field.row;
        field.element.hidden = FOR_TABLES.includes(name)
          ? kind !== "upload"
          : reads && kind === "published";
        field.show(job);
      }
      box.hidden = fields.every((field) => field.element.hidden);
    }
  }
}
