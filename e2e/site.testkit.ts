import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { click, expect, test as base } from "./gamenight.testkit.ts";
import { gameCard, press } from "./lobby.testkit.ts";

const FOLDER = "/family/games/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The built site under a sub-path, on a host that knows files and folders and has no rewrite rules. */
export class StaticHost {
  /** Added to the service worker's script, which makes it a new version. */
  version = "";
  server = createServer((request, response) => {
    this.answer(request.url, response).catch(() => response.writeHead(404).end());
  });

  async answer(url, response) {
    const { pathname } = new URL(url, this.url);
    if (!pathname.startsWith(FOLDER)) throw new Error("Outside the site");
    const file = join("site", pathname.slice(FOLDER.length).replace(/(^|\/)$/, "$1index.html"));
    if ((await stat(file)).isDirectory()) return response.writeHead(301, { location: `${pathname}/` }).end();
    const content = await readFile(file);
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(file.endsWith("service-worker.js") ? `${content}\n// ${this.version}` : content);
  }

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}${FOLDER}`;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

export const test = base.extend({
  site: async ({}, use) => {
    const site = await new StaticHost().start();
    await use(site);
    site.stop();
  },
});

export async function visitOnce(page, site) {
  await page.goto(site.url);
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
}

/** After one visit the host goes away for good. */
export async function goOffline(page, site) {
  await visitOnce(page, site);
  site.stop();
  await page.context().setOffline(true);
}

/** The page has no way to give a seed, so its requests to the worker are changed. */
export async function seedNewTables(page, changes) {
  await page.evaluate(
    (changes) => {
      const { postMessage } = MessagePort.prototype;
      MessagePort.prototype.postMessage = function (message, ...rest) {
        const [name, request] = message?.argumentList ?? [];
        if (name?.value === "createTable") Object.assign(request.value, changes);
        postMessage.call(this, message, ...rest);
      };
    },
    { tempo: "instant", seed: "test", ...changes },
  );
}

export async function startGame(page, title, changes) {
  await seedNewTables(page, changes);
  await press(gameCard(page, title), "Play against bots");
  await page.waitForURL(/table/);
}

/** Presses the control, and answers the path of the file that it downloads. */
export async function download(control) {
  const downloading = control.page().waitForEvent("download");
  await click(control);
  return (await downloading).path();
}
