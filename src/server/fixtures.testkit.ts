import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { DATABASE_FILE } from "../store/sqlite-file.ts";
import { scratchFolder, serve } from "./server.testkit.ts";

/** A server on a copy of the database in a folder of fixtures. */
export function serveFixture(folder) {
  const data = scratchFolder();
  copyFileSync(join(folder, DATABASE_FILE), join(data, DATABASE_FILE));
  return serve({ data });
}

/** One of a fixture's tables, with every seat connected. */
export async function openStored(folder, table) {
  const server = await serveFixture(folder);
  const clients = await Promise.all(table.seats.map((_, seat) => server.join(table, seat)));
  return {
    server,
    frame: (seat = 0) => clients[seat].frame,
    /** Makes the move with this label, or else the first on offer. */
    async play(label) {
      const isWanted = (move) => label === undefined || move.label === label;
      const mover = clients.find(({ frame }) => frame.actions.some(isWanted));
      const { seq, message } = await mover.act(mover.frame.actions.find(isWanted).action);
      expect(message).toBeUndefined();
      await Promise.all(clients.map((client) => client.until((frame) => frame.seq === seq)));
    },
  };
}
