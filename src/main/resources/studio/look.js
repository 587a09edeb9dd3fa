// The plain controls for the look: the theme, the card's shape and the name.
import { create, element } from "../page/dom.js";
import { useView } from "./card.js";
import { createInput, fillText, inputElement } from "./elements.js";
import { asTyped, asValue } from "./fields.js";
import { settings } from "./settings.js";
import { capitalised, findWord, word } from "./words.js";
/** @import { Editor, Shown } from "./editor.js" */

const TYPING_PAUSE_MS = 400;
const SHAPES = ["link", "banner", "square", "story", "a4"];

export class LookControls {
  #editor;
  #label = inputElement("label");
  /** @type {HTMLInputElement[]} Each is named after its option. */
  #radios = [];

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    if (settings.ownTheme) {
      element("themes").append(this.#tile("theme", "", word("own-theme"), themePicture()));
    }
    for (const theme of settings.themes) {
      const tile = this.#tile(
        "theme",
        theme.name,
        findWord(`theme.${theme.name}`) ?? theme.name,
        themePicture(theme),
      );
      element("themes").append(
        Object.assign(tile, {
          title: settings.language === "en" ? capitalised(theme.description) : "",
        }),
      );
    }
    for (const size of SHAPES) {
      element("shapes").append(
        this.#tile("size", size, word(`shape.${size}`), create("span", `shape for-${size}`)),
      );
    }
    element("shapes").addEventListener("change", () => useView("card"));
    this.#listenToLabel();
  }

  /** @param {Shown} shown */
  show({ job, reply }) {
    // A published name may have a default theme of its own.
    const theme = job.value("theme") && reply.city.scene.themes[0].name;
    for (const radio of this.#radios) {
      radio.checked = radio.value === (radio.name === "theme" ? theme : job.value(radio.name));
    }
    const labels = job.all("label");
    fillText(this.#label, labels.map(asTyped).join());
    this.#label.placeholder = labels.length ? "" : reply.city.about.name;
  }

  /** @param {string} name @param {string} value @param {string} label @param {HTMLElement} picture */
  #tile(name, value, label, picture) {
    const radio = createInput({ type: "radio", name, value });
    radio.addEventListener("change", () => this.#editor.change({ [name]: value || undefined }));
    this.#radios.push(radio);
    return create("label", "tile", radio, picture, label);
  }

  /** The name follows the typing, and all of that typing is one step for Back. */
  #listenToLabel() {
    let timer = 0;
    /** @type {string | undefined} */
    let before;
    const send = () => {
      clearTimeout(timer);
      const label = asValue(this.#label.value);
      if (label === this.#editor.wanted.all("label")[0]) return;
      const isRetyped = this.#editor.shown?.job.all("label")[0] !== before;
      this.#editor.change({ label }, isRetyped ? "replaceState" : "pushState");
    };
    this.#label.addEventListener("focus", () => ([before] = this.#editor.wanted.all("label")));
    this.#label.addEventListener("change", send);
    this.#label.addEventListener("input", () => {
      clearTimeout(timer);
      timer = window.setTimeout(send, TYPING_PAUSE_MS);
    });
  }
}

/** Three towers on the theme's page. @param {{page: string, colors: string[]}} theme */
function themePicture({ page, colors } = { page: "", colors: ["", "", ""] }) {
  const picture = create("span", "towers");
  picture.style.background = page;
  for (const color of colors) picture.appendChild(create("i", "")).style.color = color;
  return picture;
}
