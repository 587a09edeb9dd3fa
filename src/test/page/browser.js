// Writes pages with the built product, and opens them in Chromium as a reader would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

/** The hash of `body {}`, which Playwright adds for a screenshot in Firefox, and the page forbids. */
const SCREENSHOT_STYLE = "YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=";

const folder = mkdtempSync(join(tmpdir(), "skyline-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @param {string} name @param {string} [content] */
export function scratchFile(name, content) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The jar, or the command in SKYLINE. */
export const [PROGRAM, ...PROGRAM_WORDS] = process.env.SKYLINE
  ? [process.env.SKYLINE]
  : ["java", "-XX:TieredStopAtLevel=1", "-jar", "target/skyline.jar"];

/**
 * Runs the product, and gives the path of what it wrote.
 *
 * @param {string} output @param {string[]} words
 */
export function skyline(output, ...words) {
  execFileSync(PROGRAM, [...PROGRAM_WORDS, ...words, "--quiet", "-o", scratchFile(output)], {
    env: { ...process.env, GITHUB_SERVER_URL: "http://127.0.0.1:9" },
    stdio: "pipe",
  });
  return scratchFile(output);
}

/** @param {string} command */
export function pathOf(command) {
  return execFileSync("sh", ["-c", 'command -v "$0"', command]).toString().trim();
}

export function launch() {
  return chromium.launch({
    executablePath: pathOf(process.env.CHROMIUM ?? "chromium"),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/**
 * @typedef {object} Visit
 * @property {string} [fragment]
 * @property {() => void} [prepare] runs in the page before its own script
 * @property {boolean} [settle] false does not wait for the page to come to rest
 * @property {boolean} [blind] leaves the triangles undrawn, which are most of a visit's time
 */

/**
 * Opens a page, lets it come to rest, and fails if the visit logs an error or asks anything of
 * another origin.
 *
 * @param {Browser} browser @param {string | URL} file or a server's address
 * @param {BrowserContextOptions & Visit} reader
 * @param {(page: Page) => Promise<void>} use
 */
export async function visit(browser, file, reader, use) {
  const { fragment = "", prepare, settle = true, blind = false, ...options } = reader;
  const page = await browser.newPage({
    viewport: { width: 720, height: 540 },
    colorScheme: "dark",
    reducedMotion: "reduce",
    ...options,
  });
  // WebGL runs on the processor here, which may be busy.
  page.setDefaultTimeout(120_000);
  const url = file instanceof URL ? file : pathToFileURL(file);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    // The browser logs each of a server's refusals, which are for the test to judge.
    if (message.text().includes("the server responded with a status")) return;
    if (message.type() === "error" || /INVALID_/.test(message.text())) faults.push(message.text());
  });
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  const isElsewhere = (/** @type {URL} */ { protocol, origin }) =>
    protocol.startsWith("http") && origin !== url.origin;
  await page.route(isElsewhere, (route) => {
    faults.push(route.request().url());
    return route.abort();
  });
  await page.addInitScript(countDraws, blind);
  if (prepare) await page.addInitScript(prepare);
  try {
    await page.goto(url.href + fragment);
    if (settle) {
      await page.waitForSelector("[data-state=live], [data-state=still]");
      await rest(page);
    }
    await use(page);
    assert.deepEqual(
      faults.filter((fault) => !fault.includes(SCREENSHOT_STYLE)),
      [],
    );
  } finally {
    await page.close();
  }
}

/** Runs in the page. @param {boolean} blind */
function countDraws(blind) {
  const { prototype } = WebGL2RenderingContext;
  const draw = prototype.drawArraysInstanced;
  prototype.drawArraysInstanced = function (...values) {
    performance.mark("draw");
    if (!blind) draw.apply(this, values);
  };
}

/** @param {Page} page */
export function draws(page) {
  return page.evaluate(() => performance.getEntriesByName("draw").length);
}

/**
 * Waits for as long as the page draws. It counts frames and timers in the page, so a busy machine
 * only makes it slower.
 *
 * @param {Page} page
 */
export async function rest(page) {
  for (let before = -1; before !== (before = await draws(page));) {
    await page.evaluate(async () => {
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve, 170));
    });
  }
}

/** What the URL holds once the page is at rest. @param {Page} page */
export async function link(page) {
  await rest(page);
  const hash = await page.evaluate(() => location.hash);
  const { view, theme, show, day } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const [yaw, pitch, zoom, x] = view?.split(",").map(Number) ?? [];
  return { hash, yaw, pitch, zoom, x, theme, show, day };
}

/** The lines on the flag, if it is shown. @param {Page} page */
export async function flag(page) {
  await rest(page);
  const lines = await page.locator("#flag.shown p").allInnerTexts();
  return lines.map((line) => line.replace(/\s+/g, " "));
}

/** @param {Page} page @param {string} selector */
export async function boxOf(page, selector) {
  const box = await page.locator(selector).boundingBox();
  assert.ok(box, selector);
  return { ...box, middle: { x: box.x + box.width / 2, y: box.y + box.height / 2 } };
}

/** @param {Page} page @param {string} name of the button */
export async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  await file.saveAs(scratchFile(file.suggestedFilename()));
  return { name: file.suggestedFilename(), path: scratchFile(file.suggestedFilename()) };
}
