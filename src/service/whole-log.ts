import { withoutUndone } from "../engine/history.ts";
import { migrateEvents } from "../engine/migration.ts";
import type { WholeLog } from "../protocol/messages.ts";
import { frameEvents } from "../table/events.ts";
import { hashOfToken, roleOf, seatOf } from "../table/tokens.ts";
import { allRows } from "./all-rows.ts";
import type { Service } from "./service.ts";

/**
 * Every notice so far, and the events of every step that still stands, as the token's seat or else a spectator was
 * told them. Frames carry only the latest.
 */
export async function wholeLog(service: Service, id: string, token: string | undefined): Promise<WholeLog> {
  const { game, config } = (await service.tables.open(id)).state();
  const viewer = seatOf(roleOf(config, hashOfToken(token)));
  const rows = await allRows(service, id);
  const standing = withoutUndone(rows.flatMap(({ seq, play }) => (play ? { seq, step: play } : [])));
  return {
    seq: rows.at(-1)?.seq ?? 0,
    events: [...standing].flatMap(({ seq, step }) =>
      frameEvents(game, migrateEvents(game, step.events, step.stateVersion), viewer, seq, 0),
    ),
    notices: rows.flatMap(({ seq, notice }) => (notice === undefined ? [] : [{ seq, text: notice }])),
  };
}
