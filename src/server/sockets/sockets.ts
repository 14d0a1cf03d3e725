import type { IncomingMessage } from "node:http";
import { Server } from "socket.io";
import { Refusal } from "../../engine/refusal.ts";
import { parseOrRefuse } from "../../engine/schema.ts";
import type { ServerMessages } from "../../protocol/messages.ts";
import * as requests from "../../protocol/requests.ts";
import { admit, type JoinTable } from "../../service/connection.ts";
import type { App, Context } from "../context.ts";
import { OUR_FAULT } from "../http/failures.ts";
import { clientOf } from "../limits/client.ts";
import { ConnectionLimits } from "../limits/connection-limits.ts";
import { packetParser, TOO_LARGE, tooLarge } from "../limits/packet-parser.ts";
import { type ExplainFailure, serveMessages, type TableSocket, type UncheckedMessages } from "./messages.ts";

/** A message past the usual limit is answered. One past this is not even read, and its connection is closed. */
const LARGEST_READ = 2 * 1024 * 1024;
/** On closing, a client gets this long to close its side. */
const CLOSE_WITHIN = 1000;

export function serveSockets(app: App, context: Context): void {
  const { service, addresses, settings, metrics } = context;
  const limits = new ConnectionLimits(settings, addresses);
  /** Why a connection may not join a table. It is let in only so far as to be told. */
  const objections = new WeakMap<IncomingMessage, string | undefined>();
  let isClosing = false;
  metrics.gauge("connections", "Open WebSockets.", () => limits.size);
  const io = new Server<UncheckedMessages, ServerMessages, UncheckedMessages, TableSocket["data"]>(
    app.server,
    {
      transports: ["websocket"],
      serveClient: false,
      parser: packetParser,
      maxHttpBufferSize: LARGEST_READ,
      connectTimeout: 10_000,
      pingInterval: 5000,
      pingTimeout: 10_000,
      allowRequest: (request, answer) => {
        const objection = isClosing ? "The server is restarting." : addresses.objection(request);
        if (objection === undefined) objections.set(request, limits.admit(request));
        answer(objection, objection === undefined);
      },
    },
  );
  app.server.prependListener("upgrade", (request: IncomingMessage) => {
    request.url = addresses.localPath(request.url ?? "/");
  });

  const explain: ExplainFailure = (fault) => {
    if (fault instanceof Refusal) metrics.refusals.inc({ kind: fault.kind });
    if (fault instanceof Refusal && !fault.cause) return fault.message;
    metrics.faults.inc();
    app.log.error({ err: fault }, "A message failed");
    return fault instanceof Refusal ? fault.message : OUR_FAULT;
  };

  async function admitSocket({ request, handshake }: TableSocket): Promise<JoinTable> {
    const objection = objections.get(request);
    if (objection !== undefined) throw new Refusal(objection, "unavailable");
    objections.set(request, "A connection is for one seat. Open another.");
    if (TOO_LARGE in handshake.auth) throw tooLarge();
    const auth = parseOrRefuse(requests.handshake, handshake.auth, "That is not a way to join a table");
    return admit(service, auth, clientOf(request, addresses));
  }

  io.use((socket, next) => {
    admitSocket(socket).then(
      (join) => {
        socket.data = { join };
        next();
      },
      (fault: unknown) => {
        const isFinal = fault instanceof Refusal && fault.kind !== "unavailable";
        next(Object.assign(new Error(explain(fault)), { data: { isFinal } }));
        setImmediate(() => socket.conn.close());
      },
    );
  });
  io.on("connection", (socket) => serveMessages(socket, context, explain));
  app.addHook("preClose", (done) => {
    isClosing = true;
    io.engine.close();
    setTimeout(() => limits.dropAll(), CLOSE_WITHIN).unref();
    done();
  });
}
