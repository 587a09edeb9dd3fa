// The facts' buttons, which tell of everyone or of one member of a comparison.
/** @import { Group } from "./data.js" */

export class FactButtons {
  #buttons = [...document.querySelectorAll(".fact")].map((button) => {
    const [value, caption] = button.children;
    return { button, value, caption, everyones: [value.textContent, caption.textContent] };
  });

  /** @param {Group | undefined} member */
  tellOf(member) {
    for (const { button, value, caption, everyones } of this.#buttons) {
      const own = member?.facts?.find(({ id }) => id === button.id);
      value.textContent = member ? (own?.value ?? "–") : everyones[0];
      caption.textContent = own?.caption ?? everyones[1];
    }
  }
}
