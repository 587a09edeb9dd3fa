// The studio and the page in every language, by their geometry.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { launch, skyline, visit } from "./browser.js";
import { serve } from "./served.js";
import { DESKTOP, headline } from "./studio.js";
/** @import { Page } from "playwright-core" */

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

const TAGS = readdirSync("src/main/resources/words")
  .filter((name) => name.endsWith(".properties"))
  .map((name) => name.split(".")[0]);
const USER = { ...DESKTOP, fragment: "#source=user-1&period=2024" };

/** Runs in the page, and gives the words that leave their box or lie on others. */
function misplaced() {
  const things = [
    ...document.querySelectorAll(
      "h1, h2, select, #brand svg, #made-up, .hint.for-mouse, .button:not(#to-take), .link, .tile, .fact",
    ),
  ].filter((each) => each.checkVisibility({ checkVisibilityCSS: true }));
  const faults = [...things, ...document.querySelectorAll("html, #controls")]
    .filter((each) => each.tagName !== "SELECT" && each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.id || each.textContent?.slice(0, 40));
  for (const [i, one] of things.entries()) {
    const a = one.getBoundingClientRect();
    for (const other of things.slice(0, i)) {
      const b = other.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${one.textContent} on ${other.textContent}`);
    }
  }
  return faults;
}

/** @param {Page} page */
async function assertLaidOut(page) {
  for (const size of ["360x740", "844x390", "1024x700", "1440x900"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    assert.deepEqual(await page.evaluate(misplaced), [], size);
  }
}

test("it starts in the browser's language, makes its cards in it, and can take another", () =>
  visit(browser, server.url, { ...USER, locale: "de-CH" }, async (page) => {
    await headline(page, /732 Beiträge/);
    assert.equal(await page.locator("html").getAttribute("lang"), "de");
    assert.match((await page.locator("#card-picture").getAttribute("alt")) ?? "", /732 Beiträge/);
    await page.locator("#language").selectOption("ar");
    await page.waitForSelector("html[dir=rtl]");
    await headline(page, /user-1/);
    assert.doesNotMatch(await page.locator("#facts").innerText(), /[a-z]/);
  }));

for (const locale of TAGS) {
  test(`in ${locale}, none of the studio's words is cut or lies on another`, () =>
    visit(browser, server.url, { ...USER, locale, settle: false }, async (page) => {
      await headline(page, /user-1/);
      await page.waitForSelector("[data-state=live]");
      assert.equal(await page.locator("html").getAttribute("lang"), locale);
      await assertLaidOut(page);
      await page.locator("#brand").click();
      await page.waitForSelector("[data-screen=start]");
      await assertLaidOut(page);
    }));
}

for (const locale of ["ar", "de", "ru"]) {
  test(`in ${locale}, nor is any of the page's`, () => {
    const words = ["--demo", "--by", "kind", "--theme", "night,day", "--locale", locale];
    return visit(browser, skyline("words.html", ...words), { blind: true }, assertLaidOut);
  });
}
