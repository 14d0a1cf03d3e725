import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const TV = { viewport: { width: 1280, height: 720 } };

/** The built command, serving on a loopback port and a data folder of its own. */
export class Server {
  data = mkdtempSync(join(tmpdir(), "gamenight-"));
  port = "0";
  command = "dist/cli.js";

  async start(...flags) {
    const rates = ["--messages-per-second", "10000", "--tables-per-minute", "10000"];
    const place = ["--port", this.port, "--data", this.data];
    this.process = spawn(
      process.execPath,
      [this.command, "serve", "--allow-seed", ...place, ...rates, ...flags],
      {
        stdio: ["ignore", "pipe", "inherit"],
      },
    );
    const [printed] = await once(this.process.stdout, "data");
    this.url = /http:\/\/\S+/.exec(String(printed))[0];
    this.port = new URL(this.url).port;
    return this;
  }

  /** As `kill -9` does. */
  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async dispose() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }

  async request(path, body, token) {
    const headers = {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const sending = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(new URL(path, this.url), { headers, ...sending });
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.message);
    return answer;
  }

  /** `POST api/tables`, seeded and at the `instant` tempo unless told otherwise. */
  createTable(table) {
    return this.request("api/tables", { tempo: "instant", seed: "test", ...table });
  }
}

/** Gathers what no page may do: fail, log an error, or ask another host for anything. */
function watchForFaults(context, faults) {
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    const isLostConnection = /WebSocket connection|Failed to load resource/.test(message.text());
    if (message.type() === "error" && !isLostConnection) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (/^https?:\/\/(?!127\.0\.0\.\d+:|[\w.]+\.test:)/.test(request.url())) faults.push(request.url());
  });
}

/** Runs in the page. A table that the page asks for gets a seed too, so that no test is left to chance. */
function seedNewTables() {
  const { fetch } = window;
  window.fetch = (url, request) => {
    if (!String(url).endsWith("/api/tables")) return fetch(url, request);
    return fetch(url, { ...request, body: JSON.stringify({ seed: "test", ...JSON.parse(request.body) }) });
  };
}

/** Runs in the page. Music and the built-in voice take much CPU, so a test that wants them asks for them. */
function preferCheapSound() {
  const key = "gamenight.1.preferences";
  try {
    localStorage.setItem(
      key,
      JSON.stringify({ music: 0, voice: "device", ...JSON.parse(localStorage.getItem(key)) }),
    );
  } catch {
    // A blank page has no storage, and some tests take it away.
  }
}

/**
 * - `server`: a started `Server`, one for each worker
 * - `ownServer`: a `Server` for this test alone, not yet started
 * - `device(PHONE)`: a page in a browser that shares nothing with the others, with reduced motion unless told
 */
export const test = base.extend({
  server: [
    async ({}, use) => {
      const server = await new Server().start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],
  ownServer: async ({}, use) => {
    const server = new Server();
    await use(server);
    await server.dispose();
  },
  device: async ({ browser }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (kind = LAPTOP) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...kind });
      contexts.push(context);
      watchForFaults(context, faults);
      await context.addInitScript(seedNewTables);
      await context.addInitScript(preferCheapSound);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };

/**
 * The page ignores a press that comes at once after another at the same spot, and a test is quicker than any
 * hand. Any other key tells the page that the next press is meant, so the three ways to press begin with one.
 */
export const endGesture = (page) => page.keyboard.press("Control");

export async function click(control) {
  await endGesture(control.page());
  await control.click();
}

export async function tap(control) {
  await endGesture(control.page());
  await control.tap();
}

export async function pressEnter(page) {
  await endGesture(page);
  await page.keyboard.press("Enter");
}

export const yourMoves = (page) => page.getByRole("region", { name: "Your moves" }).getByRole("button");
export const gameOver = (page) => page.getByRole("heading", { name: "Game over" });

/**
 * With no graphics card, painting takes about as long as all else that a move costs. So while `play` makes many
 * moves, the page is transparent: it is still laid out, but not painted. Contrast cannot be judged meanwhile.
 */
export async function withoutPainting(page, play) {
  await page.evaluate(() => document.documentElement.style.setProperty("opacity", "0"));
  await play();
  await page.evaluate(() => document.documentElement.style.removeProperty("opacity"));
}

/** Runs in the page, for speed. */
async function pressMoves({ prefer, most }) {
  let seed = 1;
  const isOver = () => [...document.querySelectorAll("h2")].some((h2) => h2.textContent === "Game over");
  for (let presses = 0; presses < most && !isOver();) {
    const buttons = [...document.querySelectorAll('[aria-label="Your moves"] button')];
    const matching = prefer.map((pattern) => buttons.filter((button) => pattern.test(button.textContent)));
    const choices = matching.find((found) => found.length > 0) ?? buttons;
    if (choices.length > 0) {
      seed = (seed * 48271) % 2147483647;
      choices[seed % choices.length].click();
      presses++;
    }
    await new Promise((resume) => setTimeout(resume, 15));
  }
}

/**
 * Presses one of "Your moves" until Game over, or until `most` presses. Of the `prefer` patterns, the first that
 * matches any label narrows the choice; the rest is seeded chance.
 */
export function playThroughMoves(page, { prefer = [], most } = {}) {
  if (most !== undefined) return page.evaluate(pressMoves, { prefer, most });
  return withoutPainting(page, () => page.evaluate(pressMoves, { prefer, most: Infinity }));
}
