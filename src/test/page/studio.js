// What the studio's tests do again and again.
import assert from "node:assert/strict";
/** @import { Page } from "playwright-core" */

export const DESKTOP = { viewport: { width: 1100, height: 700 }, blind: true };

/** @param {Page} page @param {string} name */
export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** @param {Page} page @param {string} text */
export async function build(page, text) {
  await page.getByLabel("GitHub login").fill(text);
  await page.keyboard.press("Enter");
}

/** @param {Page} page @param {string} name @param {string} content */
export async function drop(page, name, content) {
  await page.evaluate(
    ([fileName, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, content],
  );
}

/** Waits until the headline, as in "user-1 2024 732 contributions", matches. @param {Page} page @param {RegExp} text */
export function headline(page, text) {
  return page.locator("#view header").filter({ hasText: text }).waitFor({ state: "attached" });
}

/** Waits for a notice, and gives all that it says. @param {Page} page @param {string} title */
export function notice(page, title) {
  return page.getByRole("alert").filter({ hasText: title }).innerText();
}

/** Waits for the address's fragment, which follows the city. @param {Page} page @param {string} fragment */
export function address(page, fragment) {
  return page.waitForURL((url) => url.hash === fragment);
}

/** The card that is shown, once it is up to date. @param {Page} page */
export async function cardSize(page) {
  return page.locator("#card-picture[src]:not(.outdated)").evaluate(async (card) => {
    const image = /** @type {HTMLImageElement} */ (card);
    await image.decode();
    return [image.naturalWidth, image.naturalHeight];
  });
}

/** Clicks a copy button, and gives the text that is shown. @param {Page} page @param {string} name */
export async function copied(page, name) {
  await press(page, name);
  await page.locator("#copied").waitFor();
  const text = await page.getByLabel("Text to copy").inputValue();
  assert.match(await page.locator("#copied").innerText(), /^Copied/);
  await press(page, "Close");
  return text;
}
