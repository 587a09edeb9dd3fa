// Starts the product's server beside a loopback forge whose users are made up.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { PROGRAM, PROGRAM_WORDS } from "./browser.js";
/** @import { AddressInfo } from "node:net" */

const DAY_MS = 86_400_000;

/** @type {Record<string, ((date: string) => number) | undefined>} Each user's count on a date. */
const USERS = {
  "user-1": () => 2,
  "user-2": () => 3,
  "idle-user": (date) => Number(date.startsWith("2023")),
};

/** What GitHub's public pages hold. @param {URL} url */
function forgePage({ pathname, searchParams }) {
  const login = pathname.split("/").find((step) => step in USERS);
  const countOn = USERS[login ?? ""];
  if (!countOn) return undefined;
  if (searchParams.has("tab")) return "<a class='js-year-link'>2023</a>";
  const [from, to] = ["from", "to"].map((end) => Date.parse(searchParams.get(end) ?? ""));
  let [cells, total] = ["", 0];
  for (let time = from; time <= to; time += DAY_MS) {
    const date = new Date(time).toISOString().slice(0, 10);
    total += countOn(date);
    cells += `<td class='ContributionCalendar-day' data-date='${date}' id='day-${date}'></td>`;
    cells += `<tool-tip for='day-${date}'>${countOn(date) || "No"} contributions on that day.</tool-tip>`;
  }
  const graph = `<div data-graph-url='/users/${login}/contributions'><table><tr>${cells}</tr></table></div>`;
  return `<div><h2>${total} contributions in the last year</h2>${graph}</div>`;
}

/** @param {string[]} words beside --serve */
export async function serve(...words) {
  const forge = createServer((request, response) => {
    const page = forgePage(new URL(request.url ?? "", "http://127.0.0.1"));
    response.writeHead(page ? 200 : 404, { "Content-Type": "text/html" }).end(page);
  });
  await once(forge.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {AddressInfo} */ (forge.address());
  const forgeUrl = `http://127.0.0.1:${port}`;
  // No token, proxy or other forge of the developer's may take part.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(GH_|GITHUB_)|_proxy$/i.test(name),
  );
  const server = spawn(
    PROGRAM,
    [...PROGRAM_WORDS, "--serve", "--listen", "127.0.0.1:0", ...words],
    {
      env: { ...Object.fromEntries(inherited), GITHUB_SERVER_URL: forgeUrl },
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  process.on("exit", () => server.kill());
  const lines = createInterface(server.stdout);
  const [first] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  const address = /http:\S+/.exec(first)?.[0];
  assert.ok(address, "The server did not start");
  return {
    url: new URL(address),
    forgeUrl,
    stop() {
      server.kill();
      forge.closeAllConnections();
      forge.close();
    },
  };
}
