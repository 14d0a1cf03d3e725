import type { Socket } from "socket.io";
import { Refusal } from "../../engine/refusal.ts";
import { parseOrRefuse } from "../../engine/schema.ts";
import type { Answer, ServerMessages } from "../../protocol/messages.ts";
import * as requests from "../../protocol/requests.ts";
import type { JoinedTable, JoinTable } from "../../service/connection.ts";
import type { Context } from "../context.ts";
import { SocketLimits } from "../limits/socket-limits.ts";

/** A client may send anything. */
export type UncheckedMessages = Record<string, (...parts: unknown[]) => void>;
export type TableSocket = Socket<UncheckedMessages, ServerMessages, UncheckedMessages, { join: JoinTable }>;

/** Counts and logs a failure, and answers what to tell the client. */
export type ExplainFailure = (fault: unknown) => string;

/** A client that wants an answer passes a function last. */
function acknowledge(parts: unknown[], answer: Answer): void {
  const last = parts.at(-1);
  if (typeof last === "function") last.call(undefined, answer);
}

function joinTable(socket: TableSocket, explain: ExplainFailure): JoinedTable | null {
  const listener: ServerMessages = {
    frame: (frame) => void socket.emit("frame", frame),
    pulse: (pulse) => void socket.emit("pulse", pulse),
    live: (message) => void socket.emit("live", message),
    dismissed(reason) {
      socket.emit("dismissed", reason);
      socket.disconnect(true);
    },
  };
  try {
    return socket.data.join(listener);
  } catch (fault) {
    // Dropped like this, a client connects again.
    if (fault instanceof Refusal && fault.kind === "unavailable") socket.conn.close();
    else listener.dismissed({ message: explain(fault) });
    return null;
  }
}

/** Joins an admitted socket to its table, and answers its messages. */
export function serveMessages(socket: TableSocket, context: Context, explain: ExplainFailure): void {
  const limits = new SocketLimits(socket, context.settings.messagesPerSecond);
  const table = joinTable(socket, explain);
  if (table === null) return;

  function answerWith(handle: (body: unknown) => Promise<number>): (...parts: unknown[]) => void {
    return (...parts) => {
      handle(parts[0]).then(
        (seq) => acknowledge(parts, { ok: true, seq }),
        (fault: unknown) => acknowledge(parts, { ok: false, message: explain(fault) }),
      );
    };
  }

  const act = async (body: unknown): Promise<number> => {
    const began = performance.now();
    const seq = await table.act(parseOrRefuse(requests.act, body, "That is not an action"));
    context.metrics.moves.observe((performance.now() - began) / 1000);
    return seq;
  };
  const sync = async (body: unknown): Promise<number> => {
    const { seq, hidden = false } = parseOrRefuse(requests.sync, body, "That is not a sync");
    table.setHidden(hidden);
    return table.sync(seq);
  };

  socket.use((parts, next) => {
    const isKnown = parts[0] === "act" || parts[0] === "sync" || parts[0] === "live";
    const objection = limits.objectionTo(parts);
    if (isKnown && !objection) return next();
    const refusal = objection ?? new Refusal('There is no such message. Send "act" or "sync".');
    acknowledge(parts, { ok: false, message: explain(refusal) });
  });
  socket.on("act", answerWith(act));
  socket.on("sync", answerWith(sync));
  socket.on("live", (...parts) => {
    const { data } = requests.live.safeParse(parts[0]);
    if (data) table.live(data);
    else acknowledge(parts, { ok: false, message: "That is not a reaction or a preview." });
  });
  socket.on("disconnect", () => table.leave());
}
