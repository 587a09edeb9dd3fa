// What the colours stand for: a split by some key, or friends to compare.
import { create, element } from "../page/dom.js";
import { createButton, inputElement, selectElement, whenSubmitted } from "./elements.js";
import { nameFrom } from "./names.js";
import { showNotice } from "./notice.js";
import { switchValue, usualValue } from "./settings.js";
import { findWord, noticeWords, word } from "./words.js";
/** @import { Editor, Shown } from "./editor.js" */

/** An empty value undoes the server's own split. */
const NO_SPLIT = usualValue("by") ? "" : undefined;

export class PartControls {
  #editor;
  #split = selectElement("split");
  #strips = inputElement("strips");
  #friend = inputElement("friend");

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#split.addEventListener("change", () =>
      editor.change(
        this.#split.value
          ? { by: this.#split.value }
          : { by: NO_SPLIT, compare: switchValue("compare", false) },
      ),
    );
    this.#strips.addEventListener("change", () =>
      editor.change({ compare: switchValue("compare", this.#strips.checked), versus: undefined }),
    );
    whenSubmitted("compare", () => {
      const name = nameFrom(this.#friend.value);
      const { wanted } = editor;
      if (typeof name !== "string") showNotice(name);
      else if (name.toLowerCase() === wanted.source.toLowerCase())
        showNotice(noticeWords("same-person"));
      else this.#compareWith([...wanted.all("add"), name]);
    });
  }

  /** @param {Shown} shown */
  show(shown) {
    const { job, reply } = shown;
    const friends = job.all("add");
    const isSplit = job.value("by") !== "";
    this.#showSplit(shown);
    this.#strips.checked = job.isOn("compare");
    element("strips-choice").hidden = !isSplit && reply.kind !== "demo";
    element("strips-label").textContent = isSplit ? word("strips") : word("demo-strips");
    element("compare").hidden = reply.kind !== "profile";
    element("friends").replaceChildren(...friends.map((name) => this.#removeButton(name)));
    // A name that was refused stays, to be corrected.
    if (friends.some((name) => name === nameFrom(this.#friend.value))) this.#friend.value = "";
  }

  /** @param {Shown} shown */
  #showSplit({ job, reply }) {
    const by = job.value("by");
    const hasFriends = job.all("add").length > 0;
    const keys = new Set([...(hasFriends ? [] : reply.keys), by].filter(Boolean));
    const none = hasFriends
      ? word("split-by-person")
      : keys.size
        ? word("no-split")
        : word("no-keys");
    this.#split.replaceChildren(
      new Option(none, ""),
      ...[...keys].map((key) => new Option((!job.upload && findWord(`split.${key}`)) || key, key)),
    );
    this.#split.value = by;
    this.#split.disabled = keys.size === 0;
  }

  /** @param {string} name */
  #removeButton(name) {
    const remove = () => {
      this.#friend.focus();
      this.#compareWith(this.#editor.wanted.all("add").filter((other) => other !== name));
    };
    const button = createButton("button friend", remove, create("bdi", "", name), "×");
    button.setAttribute("aria-label", word("remove", { name }));
    return button;
  }

  /** @param {string[]} friends */
  #compareWith(friends) {
    const compare = switchValue("compare", friends.length > 0);
    this.#editor.change({ add: [...new Set(friends)], compare, by: NO_SPLIT, versus: undefined });
  }
}
