// The page as a document: its layout, what it tells a screen reader, and its safety.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { boxOf, flag, launch, rest, scratchFile, skyline, visit } from "./browser.js";

const HOSTILE = "</script><img src=x onerror=alert(1)><!--{{script}}\"'&amp;";

const browser = await launch();
after(() => browser.close());
const parts = skyline("parts.html", "--demo", "--by", "language", "--theme", "night,day");

/** @param {string} file */
const assertLaidOut = (file) =>
  visit(browser, file, { blind: true }, async (page) => {
    for (const size of ["320x568", "390x844", "568x320", "844x390", "768x1024", "1280x720"]) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      const city = await boxOf(page, "canvas");
      assert.ok(city.width * city.height > 0.25 * width * height, size);
      const cutOff = await page.evaluate(() =>
        [...document.querySelectorAll("html, .button, .fact, .entry")]
          .filter((each) => each.scrollWidth > each.clientWidth)
          .map((each) => each.id),
      );
      assert.deepEqual(cutOff, [], size);
      for (const id of ["#save-model", "#save-picture", "#reset", "#theme"]) {
        const box = await boxOf(page, id);
        assert.ok(box.x + box.width <= width && box.y + box.height <= height, `${id} at ${size}`);
      }
    }
  });

test("from 320 px to a desktop, the city has room and every button is in sight", () =>
  assertLaidOut(parts));

test("many parts with long names leave the city its room", () => {
  const rows = [..."abcdefghijkl"].map((part) => `2024-05-06,900000,${part.repeat(60)}`);
  const table = scratchFile("many.csv", ["date,count,who", ...rows].join("\n"));
  const words = ["--by", "who", "--compare", "--theme", "night,day"];
  return assertLaidOut(skyline("many.html", table, "2024-05", ...words));
});

test("a screen reader gets a heading, and a table whose months add up", () =>
  visit(browser, parts, { blind: true }, async (page) => {
    assert.equal(await page.title(), "demo 2025: 3,481 contributions");
    assert.equal(await page.getByRole("heading").innerText(), "demo 2025");
    assert.equal(await page.getByRole("rowheader").first().innerText(), "Jan 2025");
    const totals = await page.locator("td:first-of-type").allInnerTexts();
    assert.deepEqual([totals.length, totals.map(Number).reduce((a, b) => a + b)], [12, 3481]);
  }));

test("names, labels and parts stay text", () => {
  const quoted = `"${HOSTILE.replaceAll('"', '""')}"`;
  const table = scratchFile("hostile.csv", `date,count,who\n2024-05-06,3,${quoted}\n`);
  const words = ["--by", "who", "--label", HOSTILE, "--caption", HOSTILE, "--unit", "<b>km"];
  const file = skyline("hostile.html", table, "2024", ...words);
  return visit(browser, file, { blind: true, fragment: "#day=2024-05-06" }, async (page) => {
    assert.deepEqual(await flag(page), ["Mon 6 May 2024", "3 <b>km", `${HOSTILE} 3`]);
    assert.equal(await page.title(), `${HOSTILE} ${HOSTILE}: 3 <b>km`);
    assert.equal(await page.locator(".entry bdi").innerText(), HOSTILE);
    assert.equal(await page.locator("img").count(), 1);
  });
});

test("its policy refuses a request and a stranger's script", async () => {
  const page = await browser.newPage({ viewport: { width: 320, height: 320 } });
  await page.goto(`file://${parts}`);
  const refused = await page.evaluate(async () => {
    /** @type {string[]} */
    const directives = [];
    addEventListener("securitypolicyviolation", (event) =>
      directives.push(event.violatedDirective),
    );
    document.body.append(Object.assign(document.createElement("script"), { text: "0" }));
    new Image().src = "http://127.0.0.1:9/";
    await fetch("http://127.0.0.1:9/").catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 300));
    return directives.sort();
  });
  await page.close();
  assert.deepEqual(refused, ["connect-src", "img-src", "script-src-elem"]);
});

test("it works in a sandboxed frame", async () => {
  const frame = '<iframe src="parts.html" sandbox="allow-scripts" width="600" height="500">';
  const host = scratchFile("host.html", frame);
  await visit(browser, host, { blind: true, settle: false }, async (page) => {
    const inside = page.frameLocator("iframe");
    await inside.getByRole("button", { name: "best day" }).click();
    await inside.getByRole("status").getByText("61 contributions").waitFor();
    await rest(page);
  });
});
