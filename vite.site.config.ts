import { defaultClientConditions, mergeConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { readGames, sitePages } from "./scripts/site/site-pages.js";
import { workerLicences } from "./scripts/site/worker-licences.js";
import pageConfig from "./vite.config.ts";

const BACKGROUND = "#14121c";
const licences = workerLicences();
const games = await readGames();

const icon = (name: string, size: number, purpose = "any") => ({
  src: `${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});

/** The same page as a server's, with the service in a worker: npm run site */
export default mergeConfig(pageConfig, {
  resolve: { conditions: ["site", ...defaultClientConditions] },
  publicDir: "hosts/site/public",
  envPrefix: "GAMENIGHT_DOWNLOAD_",
  define: { CATALOGUE: JSON.stringify(games.catalogue), PLAIN_ADDRESS: JSON.stringify(games.plainAddress) },
  worker: { plugins: () => [licences.collect] },
  build: { outDir: "../../site" },
  plugins: [
    sitePages(games),
    licences.emit,
    VitePWA({
      strategies: "injectManifest",
      srcDir: "hosts/site",
      filename: "service-worker.js",
      injectRegister: false,
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["index.html", "forward.html", "assets/**"],
        globIgnores: ["assets/flite-*.wasm"],
        maximumFileSizeToCacheInBytes: 30 * 1024 * 1024,
      },
      manifest: {
        name: "Gamenight",
        short_name: "Gamenight",
        description: "Out-of-print board games, back on the table. An unofficial fan work.",
        display: "standalone",
        theme_color: BACKGROUND,
        background_color: BACKGROUND,
        icons: [icon("icon", 192), icon("icon", 512), icon("maskable", 512, "maskable")],
      },
    }),
  ],
});
