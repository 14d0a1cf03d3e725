import { readFileSync } from "node:fs";
import { runnerImport } from "vite";

const FORWARD = new URL("forward.html", import.meta.url);

async function importSource(path) {
  return (await runnerImport(`./src/${path}`)).module;
}

/** What the site's build must know of the games: their list, and the addresses of their pages. */
export async function readGames() {
  const { GAMES } = await importSource("games/index.ts");
  const { listingOf } = await importSource("engine/catalogue.ts");
  const { SCREENS } = await importSource("games/screens.ts");
  const gamePages = Object.entries(SCREENS).flatMap(([game, { extraPages }]) =>
    ["learn", "edition", "alone", ...extraPages.map(({ path }) => path)].map((page) => `${game}/${page}`),
  );
  const fixedPages = ["replay", ...gamePages];
  const plainAddress = `/((?:table|club)/[0-9a-f]{32}|${fixedPages.join("|")})(/|/index\\.html)?(\\?|$)`;
  return { catalogue: GAMES.map(listingOf), fixedPages, plainAddress };
}

/** A Vite plugin that lets the page work from any folder, and puts a forwarding page at each of a server's addresses. */
export function sitePages({ fixedPages, plainAddress }) {
  return {
    name: "site-pages",
    transformIndexHtml: (html) => ({
      html: html.replace('<base href="/"', '<base href="./"'),
      tags: [{ tag: "link", attrs: { rel: "apple-touch-icon", href: "./icon-180.png" }, injectTo: "head" }],
    }),
    generateBundle() {
      const source = readFileSync(FORWARD, "utf8").replace("PLAIN_ADDRESS", () =>
        JSON.stringify(plainAddress),
      );
      // Many static hosts answer any unknown address with 404.html.
      for (const fileName of [
        "forward.html",
        "404.html",
        ...fixedPages.map((page) => `${page}/index.html`),
      ]) {
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}
