import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/find-browser.js";

const FEATURES_OFF = [
  // Chromium would load these parts of its address bar for every new page, which takes about a second of CPU.
  ...[
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "InitialWebUI",
    "WebUIReloadButton",
  ],
  ...["PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
  // This list takes the place of Playwright's own, so it repeats what the tests need of that.
  ...[
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "PaintHolding",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
  ],
  ...[
    "DestroyProfileOnBrowserClose",
    "MediaRouter",
    "OptimizationHints",
    "NetworkTimeServiceQuerying",
    "PreconnectToSearch",
  ],
];

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "tests", testMatch: "*.test.ts", workers: 3 },
    { name: "sizes", testMatch: "sizes.ts" },
    { name: "screenshots", testMatch: "screenshots.ts" },
  ],
  reporter: "list",
  // A test spends much of its time waiting for its page, so two cores have work for more than two tests.
  workers: 4,
  fullyParallel: true,
  // These limits only catch a test that hangs, so they leave room for a slow, busy machine.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 60_000,
    launchOptions: {
      executablePath: findBrowser(),
      // Names under .test stand for hosts that are not localhost; no other name leads anywhere.
      args: [
        "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*, EXCLUDE localhost",
        `--disable-features=${FEATURES_OFF.join()}`,
        "--no-proxy-server",
        "--enable-unsafe-swiftshader",
      ],
    },
  },
});
