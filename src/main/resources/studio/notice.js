// The one box that says what went wrong, or is worth knowing, and what to do next.
import { create, element } from "../page/dom.js";
import { createButton } from "./elements.js";

/**
 * @typedef {object} Notice
 * @property {string} title
 * @property {string} advice
 * @property {string} [detail] the server's own words
 */

/** @param {Notice} notice @param {HTMLElement[]} actions */
export function showNotice(notice, ...actions) {
  element("copied").hidden = true;
  element("notice").hidden = false;
  element("notice-text").replaceChildren(...noticeText(notice));
  element("notice-actions").replaceChildren(...actions);
}

/** @param {Notice} notice */
export function noticeText({ title, detail, advice }) {
  return [create("b", "", title), create("p", "", [detail, advice].filter(Boolean).join(" "))];
}

export function hideNotice() {
  hideMessage(element("notice"));
}

/** What was said of the last action is no news at the next. */
export function hideMessages() {
  hideNotice();
  hideMessage(element("copied"));
}

/** @param {string} label @param {() => void} act */
export function noticeAction(label, act) {
  const onClick = () => {
    hideNotice();
    act();
  };
  return createButton("button", onClick, label);
}

/** @type {HTMLElement | undefined} What had the focus before a message took it. */
let focusedBefore;

/** @param {HTMLElement} message */
export function hideMessage(message) {
  if (message.contains(document.activeElement)) focusedBefore?.focus({ preventScroll: true });
  message.hidden = true;
}

export function listenToMessages() {
  const messages = element("messages");
  messages.addEventListener("focusin", ({ relatedTarget: from }) => {
    if (from instanceof HTMLElement && !messages.contains(from)) focusedBefore = from;
  });
  for (const id of ["notice", "copied"]) {
    element(`close-${id}`).addEventListener("click", () => hideMessage(element(id)));
    addEventListener("keydown", ({ key }) => key === "Escape" && hideMessage(element(id)));
  }
}
