import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The first is Chromium without its window, which needs less CPU for each page.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chromium-browser",
  "chrome",
];

/** The browser that GAMENIGHT_BROWSER names, or else one on the PATH. */
export function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.GAMENIGHT_BROWSER ?? candidates.find((path) => existsSync(path));
}
