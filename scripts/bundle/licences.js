// The licences of all that the download holds.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Where Node's installers leave its licence, seen from the folder of its program. */
const NODE_LICENCES = ["LICENSE", "../LICENSE", "../share/doc/nodejs/LICENSE", "../share/doc/node/LICENSE"];
const LICENCE_FILE = /^(licen[cs]e|copying|notice)|[-.]licen[cs]e/i;

function read(path) {
  return readFileSync(path, "utf8");
}

function nodeLicence() {
  const texts = NODE_LICENCES.map((name) => join(dirname(process.execPath), name))
    .filter(existsSync)
    .map(read);
  const licence = texts.find((text) => text.startsWith("Node.js is licensed"));
  if (licence) return licence;
  throw new Error(`Node's licence is not beside ${process.execPath}. Use a Node archive from nodejs.org.`);
}

/** For a package that names the MIT licence but brings no copy of it. */
function mitLicenceOf({ name, author }) {
  const holder = author?.name ?? author ?? `the authors of ${name}`;
  return read("LICENSE").replace(/^Copyright .*/m, () => `Copyright (c) ${holder}`);
}

function packageLicence(folder) {
  const manifest = JSON.parse(read(join(folder, "package.json")));
  const { name, version, license } = manifest;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => read(join(folder, entry.name)));
  if (texts.length === 0 && license !== "MIT") throw new Error(`${name} comes without its licence's text.`);
  const text = texts.length > 0 ? texts.join("\n") : mitLicenceOf(manifest);
  return `===== ${name} ${version} (${license}) =====\n\n${text.trim()}\n`;
}

/** Their texts, by file name. `packages` are the folders of the server's packages. */
export function licencesOf(packages) {
  return {
    "Gamenight.txt": read("LICENSE"),
    "Node.js.txt": nodeLicence(),
    "server-packages.txt": packages.map(packageLicence).join("\n"),
    "page-packages-and-fonts.txt": read("dist/web/licences.md"),
    "voice.txt": read("dist/web/licences-voice.txt"),
  };
}
