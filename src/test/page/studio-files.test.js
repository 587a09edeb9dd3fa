// A visitor's own files in the studio, against the real server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { download, launch, skyline, visit } from "./browser.js";
import { serve } from "./served.js";
import { DESKTOP, build, cardSize, copied, drop, headline, notice, press } from "./studio.js";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

const RUNS = "when,km,type\n01/02/2024,5,Run\n03/02/2024,7,Walk\n04/03/2024,8,Run\n";

test("a file with two readings asks with buttons, and stays out of the address", () =>
  visit(browser, server.url, DESKTOP, async (page) => {
    await drop(page, "my runs.csv", RUNS);
    const question = page.getByRole("dialog");
    await question.getByRole("cell", { name: "03/02/2024" }).waitFor();
    assert.doesNotMatch(await question.innerText(), /--|`|read-as/);
    await question.getByRole("button", { name: /Day first/ }).click();
    await headline(page, /my runs.*Feb.*20 km/s);
    await page.getByLabel("Split by").selectOption("type");
    await page.getByRole("button", { name: "Run 65%" }).waitFor();
    assert.equal(new URL(page.url()).hash, "#source=-/file");
    assert.deepEqual(await cardSize(page), [1200, 630]);
    assert.match(await copied(page, "Command"), /^skyline '\.\/my runs\.csv' .*--read-as dmy/);
    await press(page, "Link");
    await notice(page, "no link to a city from a file");

    await build(page, "user-2");
    await headline(page, /user-2/);
    await page.goBack();
    await page.getByRole("button", { name: "Run 65%" }).waitFor();
    await page.reload();
    await notice(page, "Choose the file again");
  }));

test("a file named in another script gets its city, and a label that no font has is refused", () =>
  visit(browser, server.url, DESKTOP, async (page) => {
    await drop(page, "跑步.csv", "date,count\n2024-01-01,4\n2024-05-02,3\n");
    await headline(page, /2024\s+7 contributions/);
    await page.getByLabel("Name on the base").fill("\ue123");
    assert.doesNotMatch(await notice(page, "U+E123"), /--|`/);
  }));

test("a file gives the city its name, unless it holds one", () =>
  visit(browser, server.url, DESKTOP, async (page) => {
    await drop(page, "my runs.csv", "date,count\n2024-01-01,4\n");
    await headline(page, /my runs/);
    const saved = { format: 1, name: "ann", from: "2024-01-01", to: "2024-01-01", days: [] };
    await drop(page, "ann-2024-skyline.json", JSON.stringify(saved));
    await headline(page, /ann\s/);
  }));

test("a chosen JSON file gives the print that the command does", () =>
  visit(browser, server.url, DESKTOP, async (page) => {
    const file = "samples/made-up-decade.json";
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      press(page, "Choose a file"),
    ]);
    await chooser.setFiles(file);
    await page.getByLabel("Period", { exact: true }).selectOption("2020");
    await page.getByLabel("Name on the base").fill("mine");
    const { path } = await download(page, "3D print");
    assert.ok(
      readFileSync(path).equals(readFileSync(skyline("own.stl", file, "2020", "--label", "mine"))),
    );
  }));
