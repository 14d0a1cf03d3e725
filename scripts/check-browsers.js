// Checks the built page against the browserslist in package.json: npm run lint:browsers
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findUnsupported } from "./old-browsers/find-unsupported.js";

const ASSETS = "dist/web/assets";

const files = readdirSync(ASSETS).filter((name) => /\.(js|css)$/.test(name));
const findings = files.flatMap((name) => findUnsupported(name, readFileSync(join(ASSETS, name), "utf8")));
for (const finding of findings) console.error(finding);
if (findings.length > 0) {
  console.error("Do without these, or see docs/browsers.md for how to add a polyfill or a fallback.");
  process.exit(1);
}
