// Checks the built page and site against the browserslist in package.json: npm run lint:browsers
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findUnsupported } from "./old-browsers/find-unsupported.js";

const FOLDERS = ["dist/web/assets", "site/assets"];

const files = FOLDERS.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name))).filter(
  (name) => /\.(js|css)$/.test(name),
);
const findings = files.flatMap((name) => findUnsupported(name, readFileSync(name, "utf8")));
for (const finding of findings) console.error(finding);
if (findings.length > 0) {
  console.error("Do without these, or see docs/browsers.md for how to add a polyfill or a fallback.");
  process.exit(1);
}
