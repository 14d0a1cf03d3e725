import type { IncomingMessage } from "node:http";
import { Server, type Socket } from "socket.io";
import { Refusal } from "../engine/refusal.ts";
import { readAs } from "../engine/schema.ts";
import { LIMITS, sizeInWords } from "../protocol/limits.ts";
import type { Answer, ServerMessages } from "../protocol/messages.ts";
import * as requests from "../protocol/requests.ts";
import { act, requireSeat, sync } from "../table/acting.ts";
import type { Watcher } from "../table/audience.ts";
import type { Table } from "../table/table.ts";
import { hashOf, roleOf } from "../table/tokens.ts";
import { clientOf, Connections } from "./connections.ts";
import type { App, Context } from "./context.ts";
import { OUR_FAULT } from "./failures.ts";
import { MessageRate } from "./message-rate.ts";
import { sendFrame } from "./send-frame.ts";

/** A message past the limit is answered. One past this is not even read, and its connection is closed. */
const LARGEST_READ = 2 * 1024 * 1024;

/** After a message past a limit, its connection is not read for this long, so a flood costs the others little. */
const COOLING_OFF = 100;
/** On closing, a client gets this long to say goodbye. */
const GOODBYE_WITHIN = 1000;

interface Ticket {
  table: Table;
  tokenHash: string | null;
}

type Incoming = Record<string, (...parts: unknown[]) => void>;
type Connection = Socket<Incoming, ServerMessages, Incoming, Ticket>;
type Complain = (fault: unknown) => string;

async function ticketFor({ tables }: Context, auth: unknown): Promise<Ticket> {
  const { table: id, token } = readAs(requests.handshake, auth, "That is not a way to join a table");
  const table = await tables.open(id);
  const tokenHash = token ? hashOf(token) : null;
  table.audience.requirePlaceFor(tokenHash);
  return { table, tokenHash };
}

function isAcknowledgement(part: unknown): part is (answer: Answer) => void {
  return typeof part === "function";
}

function isTooLarge(message: unknown): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(message ?? null)) > LIMITS.messageBytes;
  } catch {
    // It is nested too deeply to be written out.
    return true;
  }
}

function coolOff({ request: { socket } }: Connection, message: string): Refusal {
  if (!socket.isPaused()) setTimeout(() => socket.resume(), COOLING_OFF);
  socket.pause();
  return new Refusal(message);
}

function attend(socket: Connection, { settings, ports, metrics }: Context, complain: Complain): void {
  const { table, tokenHash } = socket.data;
  const rate = new MessageRate(settings.messagesPerSecond);
  const watcher: Watcher = {
    tokenHash,
    send: (frame) => sendFrame(socket, frame),
    pulse: (pulse) => socket.emit("pulse", pulse),
    dismiss: (message) => {
      socket.emit("dismissed", { message });
      socket.disconnect();
    },
  };

  async function move(message: requests.Act): Promise<number> {
    const stopTiming = metrics.moves.startTimer();
    if (table.game.costlyActions?.some((type) => type === message.action.type)) {
      requireSeat(roleOf(table.room, tokenHash));
      await ports.awaitCostlyTurn(clientOf(socket.request, settings));
    }
    const seq = await act(table, tokenHash, message);
    stopTiming();
    return seq;
  }

  async function handle(kind: unknown, message: unknown): Promise<number> {
    if (!rate.allows()) {
      throw coolOff(socket, `Too many messages: the limit is ${settings.messagesPerSecond} a second.`);
    }
    if (isTooLarge(message)) {
      throw coolOff(socket, `That message is too large: the limit is ${sizeInWords(LIMITS.messageBytes)}.`);
    }
    if (kind === "act") return move(readAs(requests.act, message, "That is not an action"));
    if (kind === "sync")
      return sync(table, watcher, readAs(requests.sync, message, "That is not a sync").seq);
    throw new Refusal('There is no such message. Send "act" or "sync".');
  }

  socket.onAny((kind: unknown, ...parts: unknown[]) => {
    const acknowledge = parts.find(isAcknowledgement);
    handle(kind, parts[0] === acknowledge ? null : parts[0]).then(
      (seq) => acknowledge?.({ ok: true, seq }),
      (fault: unknown) => {
        const message = complain(fault);
        acknowledge?.({ ok: false, message });
      },
    );
  });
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
