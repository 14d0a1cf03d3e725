// Gets a clone ready: node scripts/provide.js [packages] [build] [site] [browser]
// It does only what is missing or out of date, and keeps stdout for the command that follows it.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findBrowser } from "./find-browser.js";
import { arePackagesUpToDate, isBuildUpToDate, isSiteUpToDate } from "./up-to-date.js";

function succeeds(command) {
  return spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status === 0;
}

function run(command, failure) {
  if (succeeds(command)) return;
  console.error(failure);
  process.exit(1);
}

function packages() {
  if (arePackagesUpToDate()) return;
  run("npm ci --include=dev --no-audit --no-fund", "The packages could not be installed.");
}

function build() {
  if (!isBuildUpToDate()) run("npm run build", "The build failed.");
}

function site() {
  if (!isSiteUpToDate()) run("npm run site", "The site could not be built.");
}

async function browser() {
  const { chromium } = await import("@playwright/test");
  if (findBrowser() || existsSync(chromium.executablePath())) return;
  const debian =
    "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y chromium-headless-shell";
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version") && succeeds(debian)) return;
  run("npx playwright install chromium", "Install Chrome or Chromium, or set GAMENIGHT_BROWSER to one.");
}

const STEPS = { packages, build, site, browser };
for (const name of process.argv.slice(2)) await STEPS[name]();
