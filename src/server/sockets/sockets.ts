import type { IncomingMessage } from "node:http";
import { Server, type Socket } from "socket.io";
import { Refusal } from "../../engine/refusal.ts";
import { readAs } from "../../engine/schema.ts";
import { LIMITS, sizeInWords } from "../../protocol/limits.ts";
import type { ServerMessages } from "../../protocol/messages.ts";
import * as requests from "../../protocol/requests.ts";
import { act, requireSeat, sync } from "../../table/moves.ts";
import type { Watcher } from "../../table/connections.ts";
import type { Table } from "../../table/table.ts";
import { hashOf, roleOf } from "../../table/tokens.ts";
import { clientOf, Connections } from "../limits/connection-limits.ts";
import type { App, Context } from "../context.ts";
import { OUR_FAULT } from "../http/failures.ts";
import { Line, type Message } from "./line.ts";
import { MessageRate } from "../limits/message-rate.ts";

/** A message past the limit is answered. One past this is not even read, and its connection is closed. */
const LARGEST_READ = 2 * 1024 * 1024;

/** After a message past a limit, its connection is not read for this long, so a flood costs the others little. */
const COOLING_OFF = 100;
/** On closing, a client gets this long to say goodbye. */
const GOODBYE_WITHIN = 1000;

interface Ticket {
  table: Table;
  tokenHash: string | null;
  seated: boolean;
}

type Incoming = Record<string, (...parts: unknown[]) => void>;
type Connection = Socket<Incoming, ServerMessages, Incoming, Ticket>;
type Complain = (fault: unknown) => string;

/** A message's JSON opens with a bracket. */
const readArray: (json: string) => unknown[] = JSON.parse;

async function ticketFor({ tables }: Context, auth: unknown): Promise<Ticket> {
  const {
    table: id,
    token,
    seated = false,
  } = readAs(requests.handshake, auth, "That is not a way to join a table");
  const table = await tables.open(id);
  const tokenHash = token ? hashOf(token) : null;
  table.audience.requirePlaceFor(tokenHash);
  return { table, tokenHash, seated };
}

function partsOf({ json }: Message): unknown[] {
  try {
    return readArray(json);
  } catch {
    throw new Refusal("That message is not JSON.");
  }
}

function coolOff({ request: { socket } }: Connection, message: string): Refusal {
  if (!socket.isPaused()) setTimeout(() => socket.resume(), COOLING_OFF);
  socket.pause();
  return new Refusal(message);
}

function attend(socket: Connection, { settings, ports, metrics }: Context, complain: Complain): void {
  const { table, tokenHash, seated } = socket.data;
  const rate = new MessageRate(settings.messagesPerSecond);
  const line = new Line(socket, (message) => void handle(message));
  const watcher: Watcher = {
    tokenHash,
    seated,
    send: (frame) => line.sendFrame(frame),
    pulse: (pulse) => line.sendPulse(pulse),
    dismiss: (message) => line.dismiss(message),
  };

  function requireWithinLimits({ bytes }: Message): void {
    if (!rate.allows()) {
      throw coolOff(socket, `Too many messages: the limit is ${settings.messagesPerSecond} a second.`);
    }
    if (bytes > LIMITS.messageBytes) {
      throw coolOff(socket, `That message is too large: the limit is ${sizeInWords(LIMITS.messageBytes)}.`);
    }
  }

  async function move(message: requests.Act): Promise<number> {
    const began = performance.now();
    if (table.game.costlyActions?.some((type) => type === message.action.type)) {
      requireSeat(roleOf(table.room, tokenHash));
      await ports.awaitCostlyTurn(clientOf(socket.request, settings));
    }
    const seq = await act(table, tokenHash, message);
    metrics.moves.observe((performance.now() - began) / 1000);
    return seq;
  }

  function obey([kind, body]: unknown[]): Promise<number> {
    if (kind === "act") return move(readAs(requests.act, body, "That is not an action"));
    if (kind === "sync") return sync(table, watcher, readAs(requests.sync, body, "That is not a sync").seq);
    throw new Refusal('There is no such message. Send "act" or "sync".');
  }

  async function handle(message: Message): Promise<void> {
    try {
      requireWithinLimits(message);
      message.answer({ ok: true, seq: await obey(partsOf(message)) });
    } catch (fault) {
      message.answer({ ok: false, message: complain(fault) });
    }
  }

  socket.on("disconnect", () => table.leave(watcher));
  try {
    table.join(watcher);
  } catch (fault) {
    // Dropped like this, a client connects again.
    if (fault instanceof Refusal && fault.kind === "unavailable") socket.conn.close();
    else watcher.dismiss(complain(fault));
  }
}

export function serveSockets(app: App, context: Context): void {
  const { addresses, settings, metrics } = context;
  const connections = new Connections(settings);
  /** Why a connection may not join a table. It is let in only so far as to be told. */
  const barred = new WeakMap<IncomingMessage, string | undefined>();
  let isClosing = false;
  metrics.gauge("connections", "Open WebSockets.", () => connections.size);
  const io = new Server<Incoming, ServerMessages, Incoming, Ticket>(app.server, {
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: LARGEST_READ,
    connectTimeout: 10_000,
    pingInterval: 5000,
    pingTimeout: 10_000,
    allowRequest: (request, answer) => {
      const objection = isClosing ? "The server is restarting." : addresses.objection(request);
      if (objection === undefined) barred.set(request, connections.admit(request));
      answer(objection, objection === undefined);
    },
  });
  app.server.prependListener("upgrade", (request: IncomingMessage) => {
    request.url = addresses.localPath(request.url ?? "/");
  });

  const complain: Complain = (fault) => {
    if (fault instanceof Refusal) metrics.refusals.inc({ kind: fault.kind });
    if (fault instanceof Refusal && !fault.cause) return fault.message;
    metrics.faults.inc();
    app.log.error({ err: fault }, "A message failed");
    return fault instanceof Refusal ? fault.message : OUR_FAULT;
  };

  async function admit({ request, handshake }: Connection): Promise<Ticket> {
    const objection = barred.get(request);
    if (objection !== undefined) throw new Refusal(objection, "unavailable");
    barred.set(request, "A connection is for one seat. Open another.");
    return ticketFor(context, handshake.auth);
  }

  io.use((socket, next) => {
    admit(socket).then(
      (ticket) => {
        socket.data = ticket;
        next();
      },
      (fault: unknown) => {
        const isFinal = fault instanceof Refusal && fault.kind !== "unavailable";
        next(Object.assign(new Error(complain(fault)), { data: { isFinal } }));
        setImmediate(() => socket.conn.close());
      },
    );
  });
  io.on("connection", (socket) => attend(socket, context, complain));
  app.addHook("preClose", (done) => {
    isClosing = true;
    io.engine.close();
    setTimeout(() => connections.dropAll(), GOODBYE_WITHIN).unref();
    done();
  });
}
