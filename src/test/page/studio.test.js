// The studio's main jobs, against the real server and a loopback forge.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { boxOf, download, draws, flag, launch, rest, visit } from "./browser.js";
import { city, green, shareOf } from "./pixels.js";
import { countObjects, ignoreAborts, markCameras, recordProgress } from "./probes.js";
import { serve } from "./served.js";
import {
  DESKTOP,
  address,
  build,
  cardSize,
  copied,
  drop,
  headline,
  notice,
  press,
} from "./studio.js";
/** @import { Route } from "playwright-core" */

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

const USER = { ...DESKTOP, fragment: "#source=user-1&period=2024" };

test("a year is set against the last, by months", () =>
  visit(browser, server.url, { ...USER, blind: true }, async (page) => {
    await headline(page, /user-1/);
    await page.getByLabel("Against").selectOption("2023");
    await headline(page, /2024 vs 2023/);
    await page.getByLabel("A column is").selectOption("month");
    await address(page, "#source=user-1&period=2024&versus=2023&grain=month");
    await page.getByLabel("Period", { exact: true }).selectOption("Other dates…");
    await page.getByLabel("Dates", { exact: true }).fill("2023-06");
    await page.keyboard.press("Enter");
    await address(page, "#source=user-1&grain=month&period=2023-06");
  }));

test("a pasted profile becomes a city, a card and a print", () =>
  visit(browser, server.url, DESKTOP, async (page) => {
    assert.ok(await page.getByText("Made-up data").isVisible());
    assert.equal(await page.getByRole("textbox").count(), 1);
    await build(page, `${server.forgeUrl}/user-1?tab=repositories`);
    await headline(page, /user-1/);
    assert.ok(await page.getByText("Made-up data").isHidden());
    await page.getByLabel("Period", { exact: true }).selectOption("2024");
    await headline(page, /user-1\s+2024\s+732 contributions/);

    await page.getByRole("radio", { name: "Banner" }).check();
    await address(page, "#source=user-1&period=2024&size=banner");
    assert.deepEqual(await cardSize(page), [1660, 480]);
    assert.ok(await page.getByRole("img", { name: /Card: 732/ }).isVisible());
    const picture = await download(page, "Picture PNG");
    assert.equal(picture.name, "user-1-2024-skyline.png");
    assert.equal(PNG.sync.read(readFileSync(picture.path)).width, 1660);

    const stl = readFileSync((await download(page, "3D print")).path);
    assert.ok(stl.readUInt32LE(80) > 1000);
    assert.equal(stl.length, 84 + 50 * stl.readUInt32LE(80));
    assert.match(readFileSync((await download(page, "Page")).path, "utf8"), /<title>user-1 2024/);
  }));

test("an animation shows its progress, and takes options from the table", () =>
  visit(browser, server.url, { ...USER, prepare: recordProgress }, async (page) => {
    await page.getByText("More options").click();
    await page.getByLabel("Frames", { exact: true }).fill("6");
    await page.getByLabel("Picture size").fill("320x180");
    // So few frames may be drawn before the server has any progress to tell.
    await page.route(/-\/download/, async (route) => {
      const real = await (await route.fetch()).body();
      await route.fulfill({ body: Buffer.concat([Buffer.from("progress 1 8\n"), real]) });
    });
    const gif = readFileSync((await download(page, "Animation")).path);
    assert.deepEqual([gif.toString("latin1", 0, 6), gif.readUInt16LE(6)], ["GIF89a", 320]);
    assert.ok(await page.evaluate(() => performance.getEntriesByName("progress 0.125").length));
    assert.equal(await page.locator("progress").count(), 0);
  }));

test("a change keeps the camera and the chosen day, and frees what it replaces", () =>
  visit(browser, server.url, { ...USER, prepare: countObjects }, async (page) => {
    const count = (/** @type {string} */ name) =>
      page.evaluate((mark) => performance.getEntriesByName(mark).length, name);
    const buffers = async () => (await count("createBuffer")) - (await count("deleteBuffer"));
    await page.locator("canvas").focus();
    for (const key of ["ArrowLeft", "ArrowLeft", "+", "Shift+ArrowUp"])
      await page.keyboard.press(key);
    const before = [await flag(page), await boxOf(page, "#flag-foot"), await buffers()];
    const programs = await count("createProgram");
    await page.getByLabel("Name on the base").fill("<b>mine</b>");
    await headline(page, /<b>mine<\/b>/);
    await rest(page);
    assert.equal(await count("createProgram"), programs);
    await page.getByRole("radio", { name: "Day" }).check();
    await page.waitForURL(/theme=day/);
    assert.deepEqual([await flag(page), await boxOf(page, "#flag-foot"), await buffers()], before);
  }));

test("the city stays while a reply is awaited, and a late one never wins", () =>
  visit(
    browser,
    server.url,
    { fragment: USER.fragment, viewport: { width: 420, height: 600 }, prepare: ignoreAborts },
    async (page) => {
      /** @type {Promise<Route>} */
      const held = new Promise((resolve) => page.route(/-\/city\/.*theme=gold/, resolve));
      await page.getByRole("radio", { name: "Gold" }).check();
      const late = await held;
      assert.ok(shareOf(await city(page), green) > 0.01);
      await page.getByRole("radio", { name: "Day" }).check();
      await address(page, "#source=user-1&period=2024&theme=day");
      await rest(page);
      const drawn = await draws(page);
      await Promise.all([
        page.waitForEvent("requestfinished", (done) => done === late.request()),
        late.continue(),
      ]);
      await rest(page);
      assert.equal(await draws(page), drawn);
      assert.match(page.url(), /theme=day$/);
      const picture = await city(page);
      assert.ok(shareOf(picture, green) > 0.01);
      assert.ok(shareOf(picture, (r, g, b) => r + g + b > 720) > 0.3);
    },
  ));

test("a friend is compared, and Back undoes each step", () =>
  visit(browser, server.url, USER, async (page) => {
    const friend = page.getByLabel("Compare with a friend");
    await friend.fill("No-Such-User");
    await press(page, "Add");
    assert.match(await notice(page, "Nobody called"), /No-Such-User/);
    await friend.fill("@user-2");
    await press(page, "Add");
    await address(page, "#source=user-1&period=2024&add=user-2&compare");
    assert.match(await page.locator("#legend").innerText(), /user-2\s+1,098\s+user-1\s+732/);
    await press(page, "Remove user-2");
    await address(page, USER.fragment);
    await page.goBack();
    await headline(page, /1,830/);
    await page.reload();
    await headline(page, /1,830/);
    await page.goBack();
    await headline(page, /732/);
    assert.equal(await page.locator("#friends button").count(), 0);
  }));

test("a visitor can undo the operator's comparison", async (context) => {
  const comparing = await serve("--compare", "--add", "user-2");
  context.after(() => comparing.stop());
  await visit(browser, comparing.url, USER, async (page) => {
    await headline(page, /1,830/);
    await page.getByLabel("Against").selectOption("2023");
    await headline(page, /2024 vs 2023/);
  });
});

test("the Markdown, the link and the command are copied, and work", () =>
  visit(
    browser,
    server.url,
    {
      ...DESKTOP,
      fragment: `${USER.fragment}&theme=gold&label=it's "me"`,
      permissions: ["clipboard-read", "clipboard-write"],
    },
    async (page) => {
      const readme = await copied(page, "README Markdown");
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), readme);
      assert.match(
        readme,
        /dark\)" srcset="[^"]*theme=gold.*alt="it's &#34;me&#34; 2024[^"]*" src="[^"]*theme=day/s,
      );
      for (const [, url] of readme.matchAll(/src(?:set)?="([^"]*)"/g)) {
        assert.match(await (await fetch(url)).text(), /<svg.*732 contributions/s);
      }
      assert.match(await (await fetch(await copied(page, "Link"))).text(), /og:image/);

      // As on plain http to another host.
      await page.evaluate(() =>
        Object.defineProperty(navigator, "clipboard", { value: undefined }),
      );
      const command = await copied(page, "Command");
      const words = execFileSync("sh", ["-c", `printf '%s|' ${command}`]).toString();
      assert.match(
        words,
        /^skyline\|@?user-1\|2024\|--card\|--size\|1200x630\|.*--label\|it's "me"\|-o\|\S+\.png\|$/,
      );
    },
  ));

test("an unknown name, an empty year, a busy server and a bad file say what to do", () =>
  visit(browser, server.url, { ...DESKTOP, fragment: "#source=no-such-user" }, async (page) => {
    assert.match(await notice(page, "Nobody called “no-such-user”"), /Check the spelling/);
    assert.equal(await page.getByLabel("GitHub login").inputValue(), "no-such-user");
    await build(page, "https://example.invalid/user-1");
    await notice(page, "does not read that site");

    const busy = { status: 503, headers: { "Retry-After": "7" }, json: { message: "busy" } };
    await page.route(/-\/city\/idle-user/, (route) => route.fulfill(busy), { times: 1 });
    await build(page, "idle-user");
    await notice(page, "Try again in 7 s");
    await press(page, "Try again");
    assert.match(await notice(page, "Nothing in this period"), /private contributions/);
    await press(page, "Show all years");
    await headline(page, /365 contributions/);
    assert.ok(await page.getByRole("alert").isHidden());

    await drop(page, "notes.txt", "no dates here\n");
    assert.match(await notice(page, "notes.txt” could not be read"), /date/);
    await drop(page, "huge.csv", "x".repeat(5_000_001));
    assert.match(await notice(page, "too large"), /takes 5 MB at most/);
    await page.getByLabel("Period", { exact: true }).selectOption("Other dates…");
    await page.getByLabel("Dates", { exact: true }).fill("soon");
    await page.keyboard.press("Enter");
    assert.doesNotMatch(await notice(page, "soon"), /--|`/);
    assert.match(await page.locator("#view header").innerText(), /365\s+contributions/);
  }));

test("a phone keeps the city in sight, and nothing is wider than its screen", () =>
  visit(
    browser,
    server.url,
    { blind: true, viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    async (page) => {
      const field = await boxOf(page, "#source");
      assert.ok(field.y + field.height <= 640);
      await page.getByRole("button", { name: "Try the demo" }).tap();
      await page.getByLabel("Split by").selectOption("Language");
      await page.locator("#legend").getByText("Rust").waitFor();
      await page.getByText("More options").tap();
      const canvas = await boxOf(page, "canvas");
      assert.ok(canvas.y >= 0 && canvas.height > 150);
      // Playwright's own tap would first scroll this sticky button to where it is hidden.
      const take = await boxOf(page, "#to-take");
      await page.touchscreen.tap(take.x + take.width / 2, take.y + take.height / 2);
      const print = await boxOf(page, "[data-format=stl]");
      assert.ok(print.y > 300 && print.y + print.height <= 640);
      assert.match((await download(page, "3D print")).name, /^demo-2025.*stl$/);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    },
  ));

test("the keyboard alone gets a print, and every control has a name", () =>
  visit(browser, server.url, DESKTOP, async (page) => {
    /** @param {string} selector */
    async function tabTo(selector) {
      for (let tabs = 0; !(await page.locator(`${selector}:focus`).count()); tabs++) {
        assert.ok(tabs < 40, selector);
        await page.keyboard.press("Tab");
      }
    }
    await tabTo("#name");
    await page.keyboard.type("user-2\n");
    await page.locator("h1:focus", { hasText: "user-2" }).waitFor();
    assert.match(await page.locator("#spoken").innerText(), /user-2.*contributions/);
    await tabTo("[name=theme]");
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/theme=/);
    await tabTo("[data-format=stl]");
    const [file] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
    assert.match(file.suggestedFilename(), /^user-2.*stl$/);
    await page.getByText("More options").press("Enter");
    const tree = await page.locator("main").ariaSnapshot();
    assert.match(tree, /combobox "Scale of heights"/);
    assert.doesNotMatch(tree, /- (button|textbox|combobox|checkbox|radio|spinbutton)(?! ")/);
  }));

test("the first city turns until it is touched", () =>
  visit(
    browser,
    server.url,
    { ...DESKTOP, reducedMotion: "no-preference", settle: false, prepare: markCameras },
    async (page) => {
      await page.waitForFunction(() => performance.getEntriesByName("camera").length > 30);
      await page.locator("canvas").click();
      await rest(page);
      assert.equal(page.url(), server.url.href);
    },
  ));

test("without WebGL the server's still follows the controls", () =>
  visit(
    browser,
    server.url,
    { ...USER, prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) },
    async (page) => {
      await page.locator("#still[src]").waitFor();
      assert.ok(shareOf(await city(page, "#still"), green) > 0.01);
      await page.getByRole("radio", { name: "Gold" }).check();
      await page.waitForURL(/theme=gold/);
      await page.locator("#still:not(.outdated)").waitFor();
      assert.ok(shareOf(await city(page, "#still"), green) < 0.001);
    },
  ));
