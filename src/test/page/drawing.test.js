// What the page draws, when it draws, and what it shows where it cannot.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { PNG } from "pngjs";
import { boxOf, download, draws, launch, link, rest, skyline, visit } from "./browser.js";
import { city, difference, green, screen, shareOf } from "./pixels.js";
/** @import { Page } from "playwright-core" */

const THEMES = ["night", "day", "neon", "gold", "rainbow", "seasons"];
const SIZE = { width: 560, height: 315 };

const browser = await launch();
after(() => browser.close());

/** @param {string} name @param {string[]} words */
function pageAndPictures(name, ...words) {
  const size = `${SIZE.width}x${SIZE.height}`;
  const pattern = skyline(`${name}-{theme}.png`, "--demo", ...words, "--size", size);
  return {
    file: skyline(`${name}.html`, "--demo", ...words),
    picture: (/** @type {string} */ theme) =>
      PNG.sync.read(readFileSync(pattern.replace("{theme}", theme))),
  };
}

const demo = pageAndPictures("demo", "--theme", THEMES.join());

/** @param {Page} page @param {PNG} picture */
async function assertDrawsLike(page, picture) {
  await page.evaluate(() => {
    const style = "position: fixed; z-index: 9; mask: none; background: var(--page)";
    Object.assign(document.querySelector("canvas")?.style ?? {}, { cssText: style });
  });
  await rest(page);
  const { mean, apart } = difference(await screen(page), picture);
  assert.ok(mean < 1.2 && apart < 0.004, `differs by ${mean} on average, plainly in ${apart}`);
}

/** The SVG's columns rise too, at a pace that no test can follow. @param {Page} page */
async function assertShowsTheStill(page) {
  for (let tries = 0; tries < 30; tries++) {
    if (shareOf(await city(page, "img"), green) > 0.03) return;
    await setTimeout(200);
  }
  assert.fail("there is no city in the still");
}

test("every theme looks like its PNG", () =>
  visit(browser, demo.file, { viewport: SIZE }, async (page) => {
    for (const theme of THEMES) {
      await page.evaluate((name) => (location.hash = `theme=${name}`), theme);
      await assertDrawsLike(page, demo.picture(theme));
    }
  }));

test("the user's camera and lamps look like their PNG", () => {
  const words = "--yaw 150 --pitch 50 --projection orthographic --lights spot".split(" ");
  const { file, picture } = pageAndPictures("lamps", ...words);
  return visit(browser, file, { viewport: SIZE }, (page) =>
    assertDrawsLike(page, picture("night")),
  );
});

test("it follows the reader's scheme until they switch", () =>
  visit(browser, demo.file, { colorScheme: "light" }, async (page) => {
    const light = async () => {
      await rest(page);
      return shareOf(await screen(page), (r, g, b) => r + g + b > 600) > 0.6;
    };
    assert.equal(await light(), true);
    await page.emulateMedia({ colorScheme: "dark" });
    assert.equal(await light(), false);
    await page.getByRole("button", { name: "Switch theme: night" }).click();
    assert.equal(await light(), true);
    assert.equal((await link(page)).hash, "#theme=day");
  }));

test("the columns rise, and the city turns until it is touched", () => {
  // The canvas holds a frame only until the task that drew it ends.
  const prepare = () =>
    new MutationObserver(() => {
      const canvas = document.querySelector("[data-state=live] canvas");
      if (canvas instanceof HTMLCanvasElement) window.name ||= canvas.toDataURL();
    }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  const reader = { prepare, settle: false, viewport: { width: 320, height: 480 } };
  return visit(browser, demo.file, { ...reader, reducedMotion: "no-preference" }, async (page) => {
    await page.waitForSelector("[data-state=live]");
    const first = await page.evaluate(() => window.name.split(",")[1]);
    const bare = shareOf(PNG.sync.read(Buffer.from(first, "base64")), green);
    await page.waitForFunction(() => performance.getEntriesByName("draw").length > 200);
    await page.keyboard.press("Shift");
    const turned = await link(page);
    const risen = shareOf(await city(page), green);
    assert.ok(risen > 1.4 * bare, `${bare} to ${risen}`);

    const atRest = await draws(page);
    await page.waitForTimeout(400);
    assert.equal(await draws(page), atRest);

    // Turning by nothing puts the home view in the URL.
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const key of ["0", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
    const home = await link(page);
    assert.ok(turned.yaw > home.yaw && turned.pitch === home.pitch, `${turned.hash} ${home.hash}`);
  });
});

test("a slow device moves in fewer pixels, and rests in all of them", () => {
  const prepare = () => {
    const { prototype } = WebGL2RenderingContext;
    const clear = prototype.clear;
    prototype.clear = function (mask) {
      for (const end = performance.now() + 10; performance.now() < end;);
      clear.call(this, mask);
    };
  };
  return visit(browser, demo.file, { viewport: SIZE, blind: true, prepare }, async (page) => {
    const width = () => page.locator("canvas").getAttribute("width").then(Number);
    const full = await width();
    const { middle } = await boxOf(page, "canvas");
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.down();
    await page.mouse.move(middle.x + 100, middle.y, { steps: 8 });
    assert.ok((await width()) < 0.7 * full);
    await page.mouse.up();
    await rest(page);
    assert.equal(await width(), full);
  });
});

test("a lost context is restored", () =>
  visit(browser, demo.file, { viewport: SIZE }, async (page) => {
    const before = await screen(page);
    const control = await page.evaluateHandle(() =>
      document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
    );
    await control.evaluate((context) => context?.loseContext());
    await page.getByRole("img").waitFor();
    await control.evaluate((context) => context?.restoreContext());
    await page.waitForSelector(":root[data-state=live]");
    await rest(page);
    assert.equal(difference(await screen(page), before).apart, 0);
  }));

test("without WebGL it shows the SVG, and still offers its files", () => {
  const prepare = () => (HTMLCanvasElement.prototype.getContext = () => null);
  return visit(browser, demo.file, { prepare, colorScheme: "light" }, async (page) => {
    await assertShowsTheStill(page);
    assert.equal((await download(page, "Download STL")).name, "demo-2025-skyline.stl");
    const picture = await download(page, "Save picture");
    assert.equal(picture.name, "demo-2025-skyline.svg");
    assert.match(readFileSync(picture.path, "utf8"), /^<svg .*<\/svg>\s*$/s);
  });
});

test("without a script it shows the SVG and the facts, and no button that would do nothing", () =>
  visit(browser, demo.file, { javaScriptEnabled: false, settle: false }, async (page) => {
    await assertShowsTheStill(page);
    assert.match(await page.locator("main").innerText(), /3,481.*38 days\s+longest streak/s);
    assert.equal(await page.getByRole("button", { disabled: false }).count(), 0);
  }));
