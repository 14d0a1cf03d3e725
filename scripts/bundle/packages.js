// Which installed packages, and which of their files, the server needs in order to run.
import { existsSync, readdirSync, readFileSync } from "node:fs";

const NOT_NEEDED = [
  /\.(map|[cm]?ts)$/,
  /^node_modules\/.*\/(?!licen|copying|notice)[^/]*\.md$/i,
  /node_modules\/(@[^/]+\/)?[^@/][^/]*\/(tests?|docs|examples?|benchmarks?|perf|\.github)\//,
  // Rapier comes three times over. The server imports rapier.mjs, which has the WebAssembly inside it.
  /\/rapier(\.cjs|_wasm3d[^/]*)$/,
];

/** npm installs native code for both of Linux's C libraries, and this Node can load only one kind. */
function isForOtherLibc(folder) {
  const hasGlibc = process.report.getReport().header.glibcVersionRuntime !== undefined;
  return folder.endsWith(hasGlibc ? "-musl" : "-gnu");
}

/** Each is a folder such as `node_modules/zod`. Those for other systems are in the lock file, but not on disk. */
export function runtimePackages() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  return Object.keys(packages).filter(
    (folder) => folder !== "" && !packages[folder].dev && existsSync(folder) && !isForOtherLibc(folder),
  );
}

/** A package's own `node_modules` is left out, since the lock file lists what is in it. */
export function runtimeFilesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : runtimeFilesIn(path);
    return NOT_NEEDED.some((pattern) => pattern.test(path)) ? [] : [path];
  });
}
