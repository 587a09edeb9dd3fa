// The very picture that a download gives: small beside the buttons, or large in the city's place.
import { element, root } from "../page/dom.js";
import { inputElement } from "./elements.js";
import { Preview } from "./preview.js";
import { word } from "./words.js";
/** @import { Editor, Shown } from "./editor.js" */
/** @import { CityView } from "./view.js" */

export class Card {
  preview = new Preview("png", ["card-picture", "small-picture"]);
  #picture = /** @type {HTMLImageElement} */ (element("card-picture"));
  #ownAngle = inputElement("own-angle");

  /** @param {Editor} editor @param {CityView} view */
  constructor(editor, view) {
    element("view-city").addEventListener("change", () => useView("city"));
    element("view-card").addEventListener("change", () => useView("card"));
    element("small-card").addEventListener("click", () => useView("card"));
    element("to-take").addEventListener("click", () => {
      useView("card");
      element("download").querySelector("button")?.focus({ preventScroll: true });
      element("take").scrollIntoView();
    });
    this.#picture.addEventListener("load", () => {
      const { naturalWidth, naturalHeight } = this.#picture;
      element("card-about").textContent = word("card-about", {
        size: `${naturalWidth} × ${naturalHeight}`,
      });
    });
    this.#ownAngle.addEventListener("change", () => {
      const camera = this.#ownAngle.checked ? view.camera : undefined;
      editor.change({ yaw: camera?.yaw.toFixed(), pitch: camera?.pitch.toFixed() });
    });
  }

  /** @param {Shown} shown */
  show({ job, reply }) {
    this.#picture.alt = `${word("card")}: ${reply.city.about.description}`;
    this.#ownAngle.checked = job.all("yaw").length + job.all("pitch").length > 0;
    this.preview.show(job);
  }
}

/** @param {"city" | "card"} name */
export function useView(name) {
  root.dataset.view = name;
  inputElement(`view-${name}`).checked = true;
}
