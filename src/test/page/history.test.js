// A long history, its marks, and a year against the last.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { flag, launch, rest, skyline, visit } from "./browser.js";

const browser = await launch();
after(() => browser.close());

test("a month's label speaks of the month, and marks never overlap as the city turns", () => {
  const marks = ["--mark", "tags", "--mark", "2018-03-05=<b>Launch</b>"];
  const file = skyline("history.html", "--demo", "2012-2025", ...marks);
  return visit(browser, file, { blind: true, fragment: "#day=2018-03-01" }, async (page) => {
    const [title, , ...named] = await flag(page);
    assert.deepEqual([title, ...named], ["Mar 2018", "<b>Launch</b>", "v3.0"]);
    await page.keyboard.press("Escape");
    for (let turn = 0; turn < 4; turn++) {
      await rest(page);
      const shown = page.locator(".mark.shown .mark-text");
      assert.ok((await shown.allInnerTexts()).includes("<b>Launch</b>"));
      const boxes = await page
        .locator(".mark.shown .mark-text, header bdi, header strong")
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      boxes.slice(3).forEach((one, index) => {
        for (const other of boxes.slice(0, index + 3).filter((_, at) => index + at > 2)) {
          const apartAcross = one.right <= other.left || other.right <= one.left;
          assert.ok(apartAcross || one.bottom <= other.top || other.bottom <= one.top);
        }
      });
      for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
    }
  });
});

test("a page of two years leads with the change, and labels the earlier days", () => {
  const file = skyline("versus.html", "--demo", "--versus", "2024", "--by", "language");
  return visit(browser, file, { blind: true, fragment: "#day=2024-10-15" }, async (page) => {
    assert.match(await page.locator("header").innerText(), /2025 vs 2024\s+3,481[^]*up 7%/);
    assert.equal((await flag(page))[0], "Tue 15 Oct 2024");
    await page.getByRole("button", { name: "Java +192 rose most" }).click();
    assert.equal(await page.locator("[aria-pressed=true]").count(), 1);
  });
});
