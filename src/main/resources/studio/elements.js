// Small makers of the studio's elements.
import { create, element } from "../page/dom.js";

/** @param {string} id */
export function inputElement(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/** @param {string} id */
export function selectElement(id) {
  return /** @type {HTMLSelectElement} */ (element(id));
}

/** @param {string} className @param {() => void} onClick @param {(Node | string)[]} children */
export function createButton(className, onClick, ...children) {
  const button = Object.assign(create("button", className, ...children), { type: "button" });
  button.addEventListener("click", onClick);
  return button;
}

/** @param {Record<string, string | boolean>} properties @returns {HTMLInputElement} */
export function createInput(properties) {
  return Object.assign(document.createElement("input"), properties);
}

/** @param {string} id of a form @param {() => void} onSubmit */
export function whenSubmitted(id, onSubmit) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
}

/**
 * Leaves alone what the visitor is typing.
 *
 * @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} text
 */
export function fillText(field, text) {
  if (field !== document.activeElement || field.value === field.dataset.filled) field.value = text;
  field.dataset.filled = text;
}

/** Tells a screen reader. @param {string} text */
export function speak(text) {
  element("spoken").textContent = text;
}
