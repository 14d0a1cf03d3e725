import type { LiveMessage } from "../protocol/live.ts";
import type { ServerMessages } from "../protocol/messages.ts";
import type { Act, Handshake } from "../protocol/requests.ts";
import type { Connection } from "../table/connections.ts";
import { hashOfToken, requireSeat, roleOf } from "../table/tokens.ts";
import type { Service } from "./service.ts";

/** One client at one table. `act` and `sync` answer a step's number, or throw a `Refusal`. */
export interface JoinedTable {
  act(move: Act): Promise<number>;
  sync(seen: number): Promise<number>;
  live(message: LiveMessage): void;
  setHidden(isHidden: boolean): void;
  leave(): void;
}

/** Sends the listener its first frame at once. It throws if the table has filled or closed in the meantime. */
export type JoinTable = (listener: ServerMessages) => JoinedTable;

/** Opens the table and checks the token. Joining is a second step, since a refusal comes before any frame. */
export async function admit(service: Service, auth: Handshake, client: string): Promise<JoinTable> {
  const table = await service.tables.open(auth.table);
  const tokenHash = hashOfToken(auth.token);
  const { costlyActions = [] } = table.state().game;
  table.connections.check(tokenHash, table.log.config);

  async function act(move: Act): Promise<number> {
    if (costlyActions.some((type) => type === move.action.type)) {
      requireSeat(roleOf(table.log.config, tokenHash));
      await service.waitForCostlyAction(client);
    }
    return table.act(tokenHash, move);
  }

  return (listener) => {
    const connection: Connection = { tokenHash, seated: auth.seated ?? false, listener };
    table.join(connection);
    return {
      act,
      sync: (seen) => table.sync(connection, seen),
      live: (message) => table.live(connection, message),
      setHidden: (isHidden) => table.setHidden(connection, isHidden),
      leave: () => table.leave(connection),
    };
  };
}
