import type { Socket } from "socket.io";
import { Refusal } from "../../engine/refusal.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { MessageRate } from "./message-rate.ts";
import { TOO_LARGE, tooLarge } from "./packet-parser.ts";

/** After a message past a limit, its connection is not read for this long, so a flood costs the others little. */
const PAUSE = 100;
/** A message is received whole before it can be refused, so a larger one earns a longer pause. */
const BYTES_A_MILLISECOND_OF_PAUSE = 4096;

function jsonBytes(parts: unknown[]): number {
  try {
    return Buffer.byteLength(JSON.stringify(parts));
  } catch {
    // It is nested too deeply to write out.
    return Infinity;
  }
}

/** The limits on what one connection sends, and on what it leaves unread. */
export class SocketLimits {
  private readonly rate: MessageRate;
  private unsentBytes = 0;

  constructor(
    private readonly socket: Pick<Socket, "conn" | "request">,
    private readonly messagesPerSecond: number,
  ) {
    this.rate = new MessageRate(messagesPerSecond);
    socket.conn
      .on("message", (data: string | Buffer) => this.pauseIfLarge(data.length))
      .on("packetCreate", ({ data = "" }: { data?: string }) => this.dropIfUnread(data.length))
      .on("drain", () => (this.unsentBytes = 0));
  }

  /** Why this message is refused, if it is. `parts` are its name and its arguments. */
  objectionTo(parts: unknown[]): Refusal | undefined {
    if (!this.rate.allows()) {
      this.pause(PAUSE);
      return new Refusal(`Too many messages: the limit is ${this.messagesPerSecond} a second.`);
    }
    if (parts[0] !== TOO_LARGE && jsonBytes(parts) <= LIMITS.messageBytes) return undefined;
    this.pause(PAUSE);
    return tooLarge();
  }

  private pauseIfLarge(bytes: number): void {
    if (bytes > LIMITS.messageBytes) this.pause(PAUSE + bytes / BYTES_A_MILLISECOND_OF_PAUSE);
  }

  private pause(milliseconds: number): void {
    const tcp = this.socket.request.socket;
    if (!tcp.isPaused()) setTimeout(() => tcp.resume(), milliseconds);
    tcp.pause();
  }

  /** Packets wait in Socket.IO while the system has not taken the last write. A dropped client connects again. */
  private dropIfUnread(bytes: number): void {
    const tcp = this.socket.request.socket;
    this.unsentBytes += bytes;
    if (tcp.writableLength > 0 && tcp.writableLength + this.unsentBytes > LIMITS.unreadBytes) tcp.destroy();
  }
}
