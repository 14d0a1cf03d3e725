import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  return Math.max(0, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

export function arePackagesUpToDate() {
  return changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");
}

export function isBuildUpToDate() {
  const builtAt = Math.min(changedAt("dist/cli.js"), changedAt("dist/web/index.html"));
  return builtAt >= Math.max(changedAt("src"), changedAt("package-lock.json"));
}

export function isSiteUpToDate() {
  return (
    changedAt("site/service-worker.js") >=
    Math.max(...["src", "editions", "package-lock.json"].map(changedAt))
  );
}
