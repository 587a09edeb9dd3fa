// Redraws docs/images/studio.jpg from the made-up demo. Run scripts/test first, which builds the
// jar and installs what this needs; then, in the checkout's root: node scripts/studio-picture.js
import { launch, rest, visit } from "../src/test/page/browser.js";
import { serve } from "../src/test/page/served.js";
import { cardSize } from "../src/test/page/studio.js";

const [browser, server] = await Promise.all([launch(), serve()]);
const visitor = {
  fragment: "#source=-/demo&by=language",
  viewport: { width: 1280, height: 720 },
  deviceScaleFactor: 1.25,
};
try {
  await visit(browser, server.url, visitor, async (page) => {
    await cardSize(page);
    await rest(page);
    await page.screenshot({ path: "docs/images/studio.jpg", quality: 88 });
  });
} finally {
  server.stop();
  await browser.close();
}
