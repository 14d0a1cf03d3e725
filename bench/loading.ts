// How soon each page can be used over a slow 4G connection, and how soon each game answers a tap: npm run bench:loading
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { median, quantile } from "simple-statistics";
import { GAMES } from "../src/games/index.ts";
import { createdTable } from "../src/protocol/responses.ts";
import { findBrowser } from "../scripts/find-browser.js";
import { tapTimes } from "./taps.ts";

const RUNS = 3;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

async function timeToUse(browser: Browser, link: string, usable: string): Promise<number> {
  const context = await browser.newContext({ viewport: { width: 390, height: 664 } });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.goto(link, { waitUntil: "commit" });
  const seen = await page.waitForFunction(
    (found) => document.querySelector(found) && performance.now(),
    usable,
  );
  const time = Number(await seen.jsonValue());
  await context.close();
  return time;
}

async function seatLinks(address: string, table: object): Promise<string[]> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${address}api/tables`, {
    method: "POST",
    headers,
    body: JSON.stringify(table),
  });
  return createdTable.parse(await response.json()).seats.flatMap((seat) => seat?.link ?? []);
}

function spreadOf(times: number[]): string {
  return `${Math.round(median(times))} / ${Math.round(quantile(times, 0.95))} ms`;
}

const AGAINST_A_BOT = { tempo: "instant", seats: [{ name: "Player 1" }, { bot: "medium" }] };
const TWO_PEOPLE = { seats: [{ name: "Player 1" }, { name: "Player 2" }] };

const data = mkdtempSync(join(tmpdir(), "gamenight-"));
const server = spawn(process.execPath, ["dist/cli.js", "serve", "--port", "0", "--data", data]);
const address = /http:\/\/\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
const browser = await chromium.launch({
  executablePath: findBrowser(),
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--enable-unsafe-swiftshader"],
});
try {
  for (const game of [null, ...GAMES]) {
    const times: number[] = [];
    while (times.length < RUNS) {
      const [link = address] = game ? await seatLinks(address, { game: game.id, ...AGAINST_A_BOT }) : [];
      times.push(
        await timeToUse(browser, link, game ? '[aria-label="Your moves"] button' : "article button"),
      );
    }
    console.log(`${(game?.title ?? "Home").padEnd(28)}${(median(times) / 1000).toFixed(2)} s`);
  }
  console.log("\nAfter a tap, with the processor slowed four times: median / 95th percentile");
  for (const { id, title, options } of GAMES) {
    // Against a wall clock the screen changes by itself, which would flatter the figure.
    const untimed = "pace" in options ? { pace: "relaxed" } : {};
    const times = await tapTimes(browser, () =>
      seatLinks(address, { game: id, options: untimed, ...TWO_PEOPLE }),
    );
    const firstChange = spreadOf(times.map((time) => time.firstChange));
    const redrawn = spreadOf(times.map((time) => time.redrawn));
    console.log(`${title.padEnd(28)}first changed frame ${firstChange}, game redrawn ${redrawn}`);
  }
} finally {
  await browser.close();
  server.kill();
  await once(server, "exit");
  rmSync(data, { recursive: true });
}
