import { Refusal } from "../engine/refusal.ts";
import type { Handshake } from "../protocol/requests.ts";
import type { ConnectionListener, TableConnection } from "../protocol/transport.ts";
import { admit, type JoinedTable } from "./connection.ts";
import type { Service } from "./service.ts";

/** Answers what to tell the client of a failure. */
type ExplainFailure = (fault: unknown) => string;

/** A connection to a table of a service in the same thread. */
export function connectDirectly(
  service: Service,
  auth: Handshake,
  listener: Omit<ConnectionListener, "lost">,
  client: string,
  explain: ExplainFailure,
): TableConnection {
  let isClosed = false;

  /** Answers `null` if the table cannot be joined. */
  async function join(): Promise<JoinedTable | null> {
    try {
      const joinTable = await admit(service, auth, client);
      if (isClosed) return null;
      listener.connected();
      return joinTable(listener);
    } catch (fault) {
      if (isClosed) return null;
      isClosed = !(fault instanceof Refusal && fault.kind === "unavailable");
      if (isClosed) listener.dismissed({ message: explain(fault) });
      else listener.postponed(explain(fault));
      return null;
    }
  }

  let joining = join();
  return {
    act(move, onAnswer) {
      void joining.then((table) =>
        table?.act({ ...move, action: { ...move.action } }).then(
          (seq) => onAnswer({ ok: true, seq }),
          (fault: unknown) => onAnswer({ ok: false, message: explain(fault) }),
        ),
      );
    },
    sync(seq, onAnswer) {
      joining = joining.then((table) => (table || isClosed ? table : join()));
      void joining.then((table) => table?.sync(seq).then(onAnswer, explain));
    },
    live: (message) => void joining.then((table) => table?.live(message)),
    close() {
      isClosed = true;
      void joining.then((table) => table?.leave());
    },
  };
}
