// What a reader does with a mouse, a finger or the keyboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PNG } from "pngjs";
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
import { city, difference, green, highlighted, screen, shareOf } from "./pixels.js";
/** @import { Page } from "playwright-core" */

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const BEST_DAY = ["Wed 15 Oct 2025", "61 contributions"];

const browser = await launch();
after(() => browser.close());
const demo = skyline("demo.html", "--demo", "-o", scratchFile("demo.stl"));

/** Where a day's roof is, in the page's present view. @param {Page} page @param {string} day */
async function roofOf(page, day) {
  const { hash } = await link(page);
  await page.evaluate((fragment) => (location.hash = fragment), `${hash}&day=${day}`);
  await rest(page);
  const { middle } = await boxOf(page, "#flag-foot");
  await page.keyboard.press("Escape");
  return middle;
}

test("a drag orbits, the wheel zooms on the pointer, and Reset goes home", () =>
  visit(browser, demo, { blind: true, fragment: "#view=0,30" }, async (page) => {
    const { middle } = await boxOf(page, "canvas");
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.down();
    await page.mouse.move(middle.x + 100, middle.y + 20, { steps: 2 });
    await page.mouse.up();
    assert.equal((await link(page)).hash, "#view=-35,37,1");

    const roof = await roofOf(page, "2025-10-15");
    await page.mouse.move(roof.x, roof.y);
    await page.mouse.wheel(0, -500);
    assert.ok((await link(page)).zoom > 2);
    const zoomed = (await boxOf(page, "#flag-foot")).middle;
    assert.ok(Math.hypot(zoomed.x - roof.x, zoomed.y - roof.y) < 8);

    await page.getByRole("button", { name: "Reset" }).click();
    assert.equal((await link(page)).hash, "");
  }));

test("pointing at a day names it and lights its column", () =>
  visit(browser, demo, { fragment: "#view=0,90" }, async (page) => {
    const roof = await roofOf(page, "2025-10-15");
    const around = { x: roof.x - 5, y: roof.y - 5, width: 10, height: 10 };
    assert.deepEqual(await flag(page), []);
    assert.equal(shareOf(await screen(page, around), highlighted), 0);
    await page.mouse.move(roof.x, roof.y);
    assert.deepEqual(await flag(page), BEST_DAY);
    assert.ok(shareOf(await screen(page, around), highlighted) > 0.2);
    await page.mouse.move(5, 5);
    assert.deepEqual(await flag(page), []);
  }));

test("a finger taps a day, turns the city and pinches", () =>
  visit(browser, demo, { ...PHONE, blind: true, fragment: "#view=-30,40" }, async (page) => {
    const roof = await roofOf(page, "2025-10-15");
    await page.touchscreen.tap(roof.x, roof.y);
    assert.deepEqual(await flag(page), BEST_DAY);

    const screenDevice = await page.context().newCDPSession(page);
    const { x, y } = (await boxOf(page, "canvas")).middle;
    /** Each step is the fingers' distances from the middle. @param {number[][]} steps */
    async function touch(...steps) {
      for (const [index, step] of steps.entries()) {
        await screenDevice.send("Input.dispatchTouchEvent", {
          type: index ? "touchMove" : "touchStart",
          touchPoints: step.map((right, id) => ({ x: x + right, y, id })),
        });
      }
      await screenDevice.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await touch([0], [-40], [-100]);
    assert.equal((await link(page)).hash, "#view=5,40,1&day=2025-10-15");
    await touch([-30, 30], [-60, 60], [-90, 90]);
    const { yaw, zoom } = await link(page);
    assert.deepEqual([yaw, zoom], [5, 3]);
  }));

test("the keyboard alone turns, zooms, walks the days and reaches every button", () =>
  visit(browser, demo, { blind: true, fragment: "#view=0,30" }, async (page) => {
    /** @param {string} keys */
    async function press(keys) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    }
    await press("Tab ArrowLeft ArrowUp + + -");
    assert.match((await link(page)).hash, /^#view=6,36,1.25,/);
    await press("Shift+ArrowRight");
    assert.deepEqual(await flag(page), BEST_DAY);
    await press("Shift+ArrowRight Shift+ArrowDown");
    assert.equal((await flag(page))[0], "Thu 23 Oct 2025");
    await press("0");
    assert.equal((await link(page)).hash, "");

    for (const button of await page.getByRole("button").all()) {
      await press("Tab");
      const outline = await button.evaluate((each) => getComputedStyle(each).outlineStyle);
      assert.equal(outline, "solid", await button.innerText());
    }
  }));

test("choosing the best day or the longest streak shows it in the city", () =>
  visit(browser, demo, {}, async (page) => {
    const lit = async () => shareOf(await city(page), green);
    const whole = await lit();
    await page.getByRole("button", { name: "best day" }).click();
    assert.deepEqual(await flag(page), BEST_DAY);
    const oneDay = await lit();
    assert.ok(oneDay < 0.1 * whole, `${oneDay} of ${whole}`);
    const roof = (await boxOf(page, "#flag-foot")).middle;
    const wall = { x: roof.x - 4, y: roof.y + 20, width: 8, height: 20 };
    assert.ok(shareOf(await screen(page, wall), green) > 0.5);

    await page.getByRole("button", { name: "longest streak" }).click();
    assert.match((await flag(page))[0], /^\d+ \w+ 2025 to \d+ \w+ 2025$/);
    assert.equal((await link(page)).show, "longest-streak");
    assert.ok((await lit()) > 4 * oneDay);
    await page.getByRole("button", { pressed: true }).click();
    assert.equal((await link(page)).hash, "");
  }));

test("a day gives its parts, and a legend's entry picks its part out", async () => {
  const rows = ["2024-03-04,5,run", "2024-03-04,2,swim", "2024-03-12,4,swim", "2024-03-20,6,run"];
  const table = scratchFile("sport.csv", ["date,count,sport", ...rows].join("\n"));
  const words = [table, "2024-03", "--by", "sport", "--unit", "km"];
  const stacked = skyline("stacked.html", ...words);
  await visit(browser, stacked, { fragment: "#day=2024-03-04" }, async (page) => {
    assert.deepEqual(await flag(page), ["Mon 4 Mar 2024", "7 km", "run 5", "swim 2"]);
    await page.keyboard.press("Escape");
    const vivid = async () => {
      await rest(page);
      return shareOf(await city(page), (...rgb) => Math.max(...rgb) - Math.min(...rgb) > 90);
    };
    const both = await vivid();
    await page.getByRole("button", { name: "swim 35%" }).click();
    const swim = await vivid();
    await page.getByRole("button", { name: "run 65%" }).click();
    const run = await vivid();
    assert.ok(swim > 0.1 * both && run > swim && run < 0.9 * both, `${[both, swim, run]}`);
  });
  const compared = skyline("compared.html", ...words, "--compare");
  await visit(browser, compared, { blind: true, fragment: "#view=0,90" }, async (page) => {
    const roof = await roofOf(page, "2024-03-04.2");
    await page.mouse.click(roof.x, roof.y);
    assert.deepEqual(await flag(page), ["Mon 4 Mar 2024", "2 km", "swim 2"]);
  });
});

test("a link reopens the view, and a broken one is ignored", () =>
  visit(browser, demo, {}, async (page) => {
    const { x, y, width, height } = await boxOf(page, "canvas");
    const aboveTheHint = { x, y, width, height: height - 50 };
    const home = await screen(page, aboveTheHint);
    await page.getByRole("button", { name: "longest streak" }).click();
    await page.locator("canvas").press("ArrowLeft");
    await page.locator("canvas").blur();
    await page.mouse.move(0, 0);
    const { hash } = await link(page);
    const chosen = await screen(page, aboveTheHint);
    await page.reload();
    await page.waitForSelector("[data-state=live]");
    assert.equal((await link(page)).hash, hash);
    assert.ok(difference(await screen(page, aboveTheHint), chosen).apart < 0.001);
    for (const broken of ["view=1,x", "view=1,,2", "view=1,2,1e999", "%&day=9&show=%E0&theme=no"]) {
      await page.evaluate((fragment) => (location.hash = fragment), broken);
      assert.equal((await link(page)).hash, "", broken);
    }
    assert.equal(difference(await screen(page, aboveTheHint), home).apart, 0);
  }));

test("the buttons save the STL that Skyline writes, and a picture of the view", () =>
  visit(browser, demo, PHONE, async (page) => {
    const model = await download(page, "Download STL");
    assert.ok(readFileSync(model.path).equals(readFileSync(scratchFile("demo.stl"))));
    const { name, path } = await download(page, "Save picture");
    const picture = PNG.sync.read(readFileSync(path));
    assert.deepEqual([name, picture.height], ["demo-2025-skyline.png", 2400]);
    assert.ok(shareOf(picture, green) > 0.02);
    const headline = new PNG({ width: picture.width, height: 400 });
    PNG.bitblt(picture, headline, 0, 0, picture.width, 400);
    assert.ok(shareOf(headline, (r, g, b) => r + g + b > 700) > 0.04);
  }));
