// The time to the page's first frame, and per frame in motion and at rest. See bench/page.
import { launch, rest, skyline, visit } from "../src/test/page/browser.js";

const RUNS = 3;
const FRAMES_IN_MOTION = 24;
const CASES = [
  { what: "a year on a phone", calendar: "samples/made-up-year.csv", width: 390, height: 664 },
  { what: "a year on a desktop", calendar: "samples/made-up-year.csv", width: 1280, height: 720 },
  { what: "a decade on a phone", calendar: "samples/made-up-decade.json", width: 390, height: 664 },
];

/** Runs in the page. Reading a pixel waits for the frame, so each measure holds all its work. */
function measureFrames() {
  const { prototype } = WebGL2RenderingContext;
  const clear = prototype.clear;
  let drawing = false;
  prototype.clear = function (mask) {
    const start = performance.now();
    if (!drawing) {
      queueMicrotask(() => {
        this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
        performance.measure("frame", { start });
        drawing = false;
      });
    }
    drawing = true;
    clear.call(this, mask);
  };
}

/** Runs in the page. @param {number} frames */
async function turn(frames) {
  for (let i = 0; i < frames; i++) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
    await new Promise(requestAnimationFrame);
  }
}

/** @param {number[]} values */
function median(values) {
  return Math.round(values.sort((a, b) => a - b)[values.length >> 1]);
}

console.log("| page | window | first frame | a frame in motion | a frame at rest |");
console.log("|---|---|---|---|---|");
for (const { what, calendar, ...viewport } of CASES) {
  const file = skyline("bench.html", calendar);
  /** @type {[first: number[], moving: number[], resting: number[]]} */
  const times = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    // A new browser has no compiled shaders.
    const browser = await launch();
    await visit(browser, file, { viewport, prepare: measureFrames }, async (page) => {
      await page.evaluate(turn, FRAMES_IN_MOTION);
      await rest(page);
      const frames = await page.evaluate(() =>
        performance.getEntriesByName("frame").map((frame) => [frame.startTime, frame.duration]),
      );
      const durations = frames.map(([, duration]) => duration);
      times[0].push(frames[0][0] + durations[0]);
      // The first half is spent on finding the quality that the device can keep up.
      times[1].push(...durations.slice(FRAMES_IN_MOTION / 2, -1));
      times[2].push(...durations.slice(-1));
    });
    await browser.close();
  }
  const cells = times.map((values) => `${median(values)} ms`);
  console.log(`| ${what} | ${viewport.width}x${viewport.height} | ${cells.join(" | ")} |`);
}
