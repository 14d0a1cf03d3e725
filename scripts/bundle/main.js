// Makes the download for this machine: the built server and page, their packages, this Node and a launcher.
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import AdmZip from "adm-zip";
import { licencesOf } from "./licences.js";
import { runtimeFilesIn, runtimePackages } from "./packages.js";
import { FOLDER, ZIP } from "./zip-name.js";

const LAUNCHERS = { linux: "Gamenight", darwin: "Gamenight.command", win32: "Gamenight.cmd" };
const EXECUTABLE = 0o755;
const READABLE = 0o644;

/** Debian's and Homebrew's Node, among others, load libraries that a player's computer does not have. */
function requireSelfContainedNode() {
  const needsLibraries = Object.entries(process.config.variables).some(
    ([name, value]) => name.startsWith("node_shared") && String(value) === "true",
  );
  if (needsLibraries) {
    throw new Error("This Node needs libraries that are installed beside it. Use a Node from nodejs.org.");
  }
}

function writeZip() {
  const launcher = LAUNCHERS[process.platform];
  if (!launcher) throw new Error(`There is no launcher for ${process.platform}.`);
  requireSelfContainedNode();
  const zip = new AdmZip();
  const add = (name, content, mode = READABLE) => zip.addFile(`${FOLDER}/${name}`, content, "", mode);

  add(launcher, readFileSync(`scripts/bundle/files/${launcher}`), EXECUTABLE);
  add("README.txt", readFileSync("scripts/bundle/files/README.txt"));
  add(process.platform === "win32" ? "app/node.exe" : "app/node", readFileSync(process.execPath), EXECUTABLE);
  const packages = runtimePackages();
  for (const [name, text] of Object.entries(licencesOf(packages))) add(`licences/${name}`, text);
  for (const path of ["package.json", ...["dist", "editions", ...packages].flatMap(runtimeFilesIn)]) {
    add(`app/${path}`, readFileSync(path), statSync(path).mode & 0o100 ? EXECUTABLE : READABLE);
  }
  mkdirSync(dirname(ZIP), { recursive: true });
  zip.writeZip(ZIP);
}

try {
  writeZip();
  console.log(`${ZIP} (${(statSync(ZIP).size / 1e6).toFixed(1)} MB)`);
} catch (fault) {
  console.error(`The download could not be made. ${fault.message}`);
  process.exitCode = 1;
}
