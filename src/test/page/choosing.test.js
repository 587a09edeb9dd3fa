// Choosing days, facts and members, and where their label goes.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  boxOf,
  download,
  flag,
  launch,
  link,
  rest,
  scratchFile,
  skyline,
  visit,
} from "./browser.js";
/** @import { Page } from "playwright-core" */

const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  blind: true,
};
const BEST_DAY = ["Wed 15 Oct 2025", "61 contributions"];

const browser = await launch();
after(() => browser.close());
const demo = skyline("demo.html", "--demo");
const rows = [
  ...["03-04,9,ann", "06-10,30,ann", "06-11,2,ann"],
  ...["02-05,3,bo", "02-06,7,bo", "02-07,1,bo", "02-08,1,bo", "09-18,2,bo"],
  ...["cy", "di", "eve", "fay"].map((name) => `12-02,1,${name}`),
];
const table = scratchFile(
  "team.csv",
  ["date,count,who", ...rows.map((row) => `2024-${row}`)].join("\n"),
);
const team = skyline(
  "team.html",
  table,
  "2024",
  "--by",
  "who",
  "--compare",
  "--facts",
  "best-day,longest-streak",
);

/** Runs in the page, and gives the words that the label lies on. */
function covered() {
  const label = /** @type {Element} */ (
    document.querySelector("#flag-text")
  ).getBoundingClientRect();
  return [...document.querySelectorAll("header :is(bdi, strong), .fact, .entry, .button")]
    .filter((each) => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      return left < label.right && label.left < right && top < label.bottom && label.top < bottom;
    })
    .map((each) => each.textContent);
}

/** @param {Page} page */
async function assertLabelInSight(page) {
  await rest(page);
  const [label, city] = [await boxOf(page, "#flag.shown #flag-text"), await boxOf(page, "canvas")];
  assert.ok(label.y >= 0 && label.y + label.height <= city.y + city.height);
  assert.ok(label.x >= 0 && label.x + label.width <= city.x + city.width);
  assert.deepEqual(await page.evaluate(covered), []);
}

test("a column whose roof is past the top edge has its label at that edge", () =>
  visit(browser, demo, { ...PHONE, fragment: "#view=0,5,12,41,0,-4" }, async (page) => {
    const { middle, y } = await boxOf(page, "canvas");
    await page.touchscreen.tap(middle.x, y + 20);
    assert.match((await flag(page))[0], /Oct 2025/);
    assert.equal(await page.locator("#flag.at-edge").count(), 1);
    await assertLabelInSight(page);
  }));

test("a member's best day is flagged, the facts are theirs, and taps and keys stay with them", () =>
  visit(browser, team, PHONE, async (page) => {
    const facts = () => page.locator(".fact b").allInnerTexts();
    const everyones = await facts();
    await page.getByRole("button", { name: "bo 14" }).tap();
    assert.deepEqual(await flag(page), ["Tue 6 Feb 2024", "7 contributions", "bo 7"]);
    assert.deepEqual(await facts(), ["7", "4 days"]);
    await page.keyboard.press("Shift+ArrowRight");
    assert.equal((await link(page)).day, "2024-02-06.2");

    await page.evaluate(() => (location.hash = "show=part-1&day=2024-09-18.2"));
    await rest(page);
    const roof = (await boxOf(page, "#flag-foot")).middle;
    await page.evaluate(() => (location.hash = "show=part-1"));
    await rest(page);
    await page.touchscreen.tap(roof.x + 14, roof.y - 14);
    assert.equal((await flag(page))[0], "Wed 18 Sep 2024");

    await page.getByRole("button", { name: "longest streak" }).tap();
    assert.deepEqual(await flag(page), ["5 Feb 2024 to 8 Feb 2024", "12 contributions"]);
    assert.equal((await link(page)).show, "part-1.longest-streak");
    await page.getByRole("button", { name: "bo 14" }).tap();
    assert.deepEqual([await facts(), await flag(page)], [everyones, []]);
  }));

test("+ follows the chosen day", () =>
  visit(browser, demo, { blind: true, fragment: "#day=2025-01-08" }, async (page) => {
    for (let i = 0; i < 9; i++) await page.keyboard.press("+");
    assert.ok((await link(page)).zoom > 7);
    assert.equal(await page.locator("#flag.shown:not(.at-edge)").count(), 1);
  }));

test("a fact's label covers no words on a phone, nor in the saved picture", () =>
  visit(browser, demo, PHONE, async (page) => {
    for (const size of [
      { width: 360, height: 640 },
      { width: 320, height: 568 },
      { width: 568, height: 320 },
    ]) {
      await page.setViewportSize(size);
      for (const name of ["best day", "longest streak"]) {
        await page.getByRole("button", { name }).tap();
        await assertLabelInSight(page);
      }
    }
    await page.setViewportSize(PHONE.viewport);
    await page.getByRole("button", { name: "best day" }).tap();
    // The picture is copied from the page while the root has another layout.
    await page.evaluate(`{
      const draw = CanvasRenderingContext2D.prototype.drawImage;
      CanvasRenderingContext2D.prototype.drawImage = function (...values) {
        globalThis.inPicture = (${covered})();
        draw.apply(this, values);
      };
    }`);
    await download(page, "Save picture");
    assert.deepEqual(await page.evaluate("inPicture"), []);
  }));

test("the keys work after a fact is chosen, and in the screen's directions", () =>
  visit(browser, demo, { blind: true }, async (page) => {
    await page.getByRole("button", { name: "best day" }).click();
    for (const key of ["+", "+", "-"]) await page.keyboard.press(key);
    assert.equal((await link(page)).zoom, 2.13);
    assert.deepEqual(await flag(page), BEST_DAY);
    await page.keyboard.press("0");
    assert.equal((await link(page)).hash, "");
    for (const [yaw, next] of [
      [0, "10-22"],
      [180, "10-08"],
      [90, "10-14"],
      [-90, "10-16"],
    ]) {
      await page.evaluate((hash) => (location.hash = hash), `view=${yaw},40&day=2025-10-15`);
      await rest(page);
      await page.keyboard.press("Shift+ArrowRight");
      assert.equal((await link(page)).day, `2025-${next}`);
    }
  }));

test("on a phone, the legend's entries are 44 pixels high, and in one row when it lies", () =>
  visit(browser, team, PHONE, async (page) => {
    for (const size of [
      { width: 390, height: 844 },
      { width: 568, height: 320 },
    ]) {
      await page.setViewportSize(size);
      for (let part = 0; part < 6; part++) {
        const { width, height } = await boxOf(page, `#part-${part}`);
        assert.ok(width >= 44 && height >= 44);
      }
    }
    assert.equal((await boxOf(page, "#part-0")).y, (await boxOf(page, "#part-5")).y);
  }));
