import { closeSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type Database from "libsql";
import { Refusal } from "../engine/refusal.ts";
import { DATABASE_FILE, openFile, requireNotEmptied } from "./sqlite-file.ts";

function writeCopy(source: string, path: string): void {
  const copy = openSync(path, "wx", 0o600);
  let file: Database.Database | undefined;
  try {
    file = openFile(source);
    file.prepare("VACUUM INTO ?").run(path);
    fsyncSync(copy);
  } finally {
    file?.close();
    closeSync(copy);
  }
}

/** A copy that was cut short never has the backup's name, and its journal goes with the folder. */
function copyThroughFolder(source: string, target: string): void {
  const folder = mkdtempSync(`${target}.partial-`);
  try {
    const partial = join(folder, DATABASE_FILE);
    writeCopy(source, partial);
    renameSync(partial, target);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Copies the database as it stands at one moment, without holding up a server that is writing to it. */
export function backUp(folder: string, target: string): void {
  const source = join(folder, DATABASE_FILE);
  if (!existsSync(source))
    throw new Refusal(`There is no database in ${folder}. Name its folder with --data.`);
  if (existsSync(target)) throw new Refusal(`${target} exists already. Choose a new name for the backup.`);
  requireNotEmptied(source);
  try {
    copyThroughFolder(source, target);
  } catch (fault) {
    if (!(fault instanceof Error)) throw fault;
    throw new Refusal(`Cannot back ${source} up to ${target} (${fault.message}).`);
  }
}
