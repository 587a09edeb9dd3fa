// The theme: the reader's own choice, or else the first that suits their dark or light setting.
import { element, root } from "./dom.js";
/** @import { Theme } from "./data.js" */

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

export class Themes {
  /** @type {Theme | undefined} */
  chosen;
  #all;
  #onChange;

  /** @param {Theme[]} all @param {(theme: Theme) => void} onChange */
  constructor(all, onChange) {
    this.#all = all;
    this.#onChange = onChange;
    darkScheme.addEventListener("change", () => this.#show());
    element("theme").hidden = all.length < 2;
    element("theme").addEventListener("click", () => {
      this.chosen = all[(all.indexOf(this.#current) + 1) % all.length];
      this.#show();
    });
  }

  /** @param {string | undefined} themeName */
  restore(themeName) {
    this.chosen = this.#all.find(({ name }) => name === themeName);
    this.#show();
  }

  get #current() {
    return this.chosen ?? this.#all.find(({ dark }) => dark === darkScheme.matches) ?? this.#all[0];
  }

  #show() {
    const theme = this.#current;
    root.dataset.theme = String(this.#all.indexOf(theme));
    element("theme-name").textContent = theme.name;
    element("theme-color").setAttribute("content", getComputedStyle(root).backgroundColor);
    this.#onChange(theme);
  }
}
