// The page's and the studio's main jobs, in the system's own Firefox.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { firefox } from "playwright-core";
import { PNG } from "pngjs";
import { boxOf, flag, link, pathOf, rest, scratchFile, skyline, visit } from "./browser.js";
import { city, green, shareOf } from "./pixels.js";
import { serve } from "./served.js";
import { DESKTOP, address, build, cardSize, copied, drop, headline } from "./studio.js";
/** @import { Page } from "playwright-core" */

const BEST_DAY = ["Wed 15 Oct 2025", "61 contributions"];

const downloadsPath = scratchFile("downloads");
mkdirSync(downloadsPath);
const server = await serve();
const browser = await firefox.launch({
  channel: "moz-firefox",
  executablePath: pathOf(process.env.FIREFOX ?? "firefox"),
  downloadsPath,
  // With no display, only EGL gives it WebGL.
  env: { ...process.env, MOZ_WEBGL_FORCE_EGL: "1", EGL_PLATFORM: "surfaceless" },
  firefoxUserPrefs: {
    "webgl.force-enabled": true,
    "ui.prefersReducedMotion": 1,
    "ui.systemUsesDarkTheme": 1,
    // What Firefox would fetch for itself goes to a closed port. Loopback takes no proxy.
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_port": 9,
  },
});
after(() => Promise.all([browser.close(), server.stop()]));
const demo = skyline("demo.html", "--demo", "-o", scratchFile("demo.stl"));

/**
 * Playwright hears of no download from this Firefox, so the folder is watched.
 *
 * @param {Page} page @param {string} button @param {string} name
 */
async function saved(page, button, name) {
  await page.getByRole("button", { name: button }).click();
  const file = join(downloadsPath, name);
  const isPartial = () => readdirSync(downloadsPath).some((each) => each.endsWith(".part"));
  for (let tries = 0; !existsSync(file) || !statSync(file).size || isPartial(); tries++) {
    assert.ok(tries < 1200, `${name} is not among ${readdirSync(downloadsPath)}`);
    await setTimeout(100);
  }
  return readFileSync(file);
}

test("the page draws the city, turns it, and names a fact's day and a pointed one", () =>
  visit(browser, demo, { fragment: "#view=0,30" }, async (page) => {
    assert.equal(await page.locator("[data-state=live]").count(), 1);
    const whole = shareOf(await city(page), green);
    assert.ok(whole > 0.04, String(whole));
    await page.getByRole("button", { name: "best day" }).click();
    assert.deepEqual(await flag(page), BEST_DAY);
    assert.ok(shareOf(await city(page), green) < 0.1 * whole);
    await page.evaluate(() => (location.hash = "view=0,90&day=2025-10-15"));
    await rest(page);
    const roof = (await boxOf(page, "#flag-foot")).middle;
    await page.keyboard.press("Escape");
    assert.deepEqual(await flag(page), []);
    await page.mouse.move(Math.round(roof.x), Math.round(roof.y));
    assert.deepEqual(await flag(page), BEST_DAY);

    await page.mouse.down();
    await page.mouse.move(Math.round(roof.x) - 100, Math.round(roof.y), { steps: 2 });
    await page.mouse.up();
    await page.keyboard.press("+");
    const { yaw, zoom } = await link(page);
    assert.ok(yaw > 30 && zoom > 1);
  }));

test("the page saves the command's STL, and a picture", () =>
  visit(browser, demo, {}, async (page) => {
    const model = await saved(page, "Download STL", "demo-2025-skyline.stl");
    assert.ok(model.equals(readFileSync(scratchFile("demo.stl"))));
    const picture = PNG.sync.read(await saved(page, "Save picture", "demo-2025-skyline.png"));
    assert.equal(picture.width, 2400);
    assert.ok(shareOf(picture, green) > 0.02);
  }));

test("the studio makes a login's city, card, print and Markdown", () =>
  visit(browser, server.url, DESKTOP, async (page) => {
    await build(page, "user-1");
    await headline(page, /user-1/);
    await page.getByLabel("Period", { exact: true }).selectOption("2024");
    await headline(page, /user-1\s+2024\s+732 contributions/);
    await page.getByRole("radio", { name: "Banner" }).check();
    await address(page, "#source=user-1&period=2024&size=banner");
    assert.deepEqual(await cardSize(page), [1660, 480]);
    const picture = await saved(page, "Picture PNG", "user-1-2024-skyline.png");
    assert.equal(PNG.sync.read(picture).width, 1660);
    const stl = await saved(page, "3D print", "user-1-2024-skyline.stl");
    assert.equal(stl.length, 84 + 50 * stl.readUInt32LE(80));
    assert.match(await copied(page, "README Markdown"), /user-1/);
  }));

test("the studio asks about a dropped file, and splits it", () =>
  visit(browser, server.url, DESKTOP, async (page) => {
    await drop(page, "runs.csv", "when,km,type\n01/02/2024,5,Run\n03/02/2024,15,Walk\n");
    await page.getByRole("button", { name: /Day first/ }).click();
    await headline(page, /runs.*Feb.*20 km/s);
    await page.getByLabel("Split by").selectOption("type");
    await page.getByRole("button", { name: "Walk 75%" }).waitFor();
  }));
