import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../engine/refusal.ts";
import { DATABASE_FILE, openFile } from "./sqlite-file.ts";

/** Copies the database as it stands at one moment, without holding up a server that is writing to it. */
export function backUp(folder: string, target: string): void {
  const source = join(folder, DATABASE_FILE);
  if (!existsSync(source))
    throw new Refusal(`There is no database in ${folder}. Name its folder with --data.`);
  if (existsSync(target)) throw new Refusal(`${target} exists already. Choose a new name for the backup.`);
  // A copy that was cut short never has the backup's name.
  const partial = `${target}.${process.pid}.partial`;
  try {
    const copy = openSync(partial, "wx", 0o600);
    const file = openFile(source);
    file.prepare("VACUUM INTO ?").run(partial);
    file.close();
    fsyncSync(copy);
    closeSync(copy);
    renameSync(partial, target);
  } catch (fault) {
    if (existsSync(partial)) rmSync(partial);
    if (!(fault instanceof Error)) throw fault;
    throw new Refusal(`Cannot back ${source} up to ${target} (${fault.message}).`);
  }
}
