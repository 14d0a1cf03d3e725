import type { Socket as Wire } from "node:net";
import type { Socket } from "socket.io";
import { Sender } from "ws";
import { LIMITS } from "../../protocol/limits.ts";
import type { Answer, Pulse, SentFrame } from "../../protocol/messages.ts";

/** How Socket.IO's packets begin. The first digit is Engine.IO's. */
const EVENT = "42";
const ACKNOWLEDGEMENT = "43";
const FAREWELL = "41";
/** An incoming event, which may have binary attachments, and the number under which it wants an answer. */
const EVENT_HEAD = /^(?:2|5\d+-)(\d{0,15})(?=\[)/;
const WHOLE_TEXT = { fin: true, opcode: 1 };

/** A packet as it came, with its JSON still unread. */
export interface Message {
  bytes: number;
  /** `[name, ...arguments]`, or empty if the packet is not an event. */
  json: string;
  answer(answer: Answer): void;
}

/**
 * A connection that has joined a table. Socket.IO keeps its heartbeat, but its messages are read and written here:
 * so a limit is applied before any JSON is parsed, and a mover's frame and answer leave in one system call.
 */
export class Line {
  private readonly wire: Wire;
  private waiting: string[] | null = null;

  constructor(
    private readonly socket: Pick<Socket, "conn" | "request">,
    hear: (message: Message) => void,
  ) {
    this.wire = socket.request.socket;
    socket.conn.removeAllListeners("data").on("data", (packet: string | Buffer) => {
      if (packet === FAREWELL.slice(1)) socket.conn.close();
      else hear(this.messageOf(packet));
    });
  }

  sendFrame(frame: SentFrame): void {
    this.send(EVENT + JSON.stringify(["frame", frame]));
  }

  sendPulse(pulse: Pulse): void {
    this.send(EVENT + JSON.stringify(["pulse", pulse]));
  }

  dismiss(message: string): void {
    this.send(EVENT + JSON.stringify(["dismissed", { message }]));
    this.send(FAREWELL);
    setImmediate(() => this.socket.conn.close());
  }

  private messageOf(packet: string | Buffer): Message {
    const head = typeof packet === "string" ? EVENT_HEAD.exec(packet) : null;
    return {
      bytes: Buffer.byteLength(packet),
      json: head ? head.input.slice(head[0].length) : "",
      answer: (answer) => {
        if (head?.[1]) this.send(`${ACKNOWLEDGEMENT}${head[1]}[${JSON.stringify(answer)}]`);
      },
    };
  }

  /** Packets wait until the work in hand is done. */
  private send(packet: string): void {
    if (this.waiting) return void this.waiting.push(packet);
    const packets = (this.waiting = [packet]);
    process.nextTick(() => this.write(packets));
  }

  private write(packets: string[]): void {
    this.waiting = null;
    if (this.socket.conn.readyState !== "open") return;
    // A client that has stopped reading starts afresh when it connects again.
    if (this.wire.writableLength > LIMITS.unreadBytes) return void this.wire.destroy();
    const parts: Buffer[] = [];
    for (const packet of packets) parts.push(...Sender.frame(Buffer.from(packet), WHOLE_TEXT));
    this.wire.write(Buffer.concat(parts));
  }
}
