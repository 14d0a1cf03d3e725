import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { Refusal } from "../engine/refusal.ts";

const LOCK_FILE = "server.lock";
const ADDRESS_FILE = "server.address";

/** A holder that gives no address is starting or stopping. It is asked this often, for ten seconds. */
const ASK_EVERY = 100;
const MOST_ASKS = 100;

export class FolderInUse extends Refusal {
  constructor(
    folder: string,
    readonly address: string | undefined,
  ) {
    const where = address === undefined ? "" : ` at ${address}`;
    super(
      `Gamenight is already running${where} with the data folder ${folder}. ` +
        "Use that one, stop it, or choose another folder with --data.",
      "conflict",
    );
  }
}

/** Opens a write transaction that is never committed, or answers null if another server has one open. */
function tryToLock(folder: string): Database.Database | null {
  let file: Database.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    file = new Database(join(folder, LOCK_FILE));
    file.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    rmSync(join(folder, ADDRESS_FILE), { force: true });
    return file;
  } catch (fault) {
    file?.close();
    if (!(fault instanceof Error)) throw fault;
    if ("code" in fault && fault.code === "SQLITE_BUSY") return null;
    throw new Refusal(
      `Cannot write to the data folder ${folder} (${fault.message}). Choose another with --data.`,
    );
  }
}

function announcedAddress(folder: string): string | undefined {
  try {
    const address = readFileSync(join(folder, ADDRESS_FILE), "utf8");
    return /^http:\/\/\S+\/$/.test(address) ? address : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Keeps a second server off a data folder. The lock is SQLite's, on an empty file of its own, so the operating
 * system releases it however the server ends, and the database stays open to commands such as `backup`.
 */
export class FolderLock {
  private constructor(
    private readonly folder: string,
    private readonly file: Database.Database,
  ) {}

  static async take(folder: string): Promise<FolderLock> {
    for (let asks = 1; ; asks++) {
      const file = tryToLock(folder);
      if (file) return new FolderLock(folder, file);
      const address = announcedAddress(folder);
      if (address !== undefined || asks === MOST_ASKS) throw new FolderInUse(folder, address);
      await sleep(ASK_EVERY);
    }
  }

  /** Leaves the address for a second server to report. */
  announce(address: string): void {
    try {
      writeFileSync(join(this.folder, ADDRESS_FILE), address);
    } catch {
      // On a full disk the lock still holds, and the second server is refused without the address.
    }
  }

  /** From now on a second server waits for the lock. */
  withdrawAddress(): void {
    rmSync(join(this.folder, ADDRESS_FILE), { force: true });
  }

  release(): void {
    this.file.close();
  }
}
