import { readFileSync } from "node:fs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

/** The one folder in the zip. */
export const FOLDER = `gamenight-${version}-${process.platform}-${process.arch}`;
export const ZIP = `release/${FOLDER}.zip`;
