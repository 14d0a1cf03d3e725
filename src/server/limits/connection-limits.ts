import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import ipaddr from "ipaddr.js";
import { Holdings } from "./per-client-counts.ts";
import { isLoopback } from "../http/lan.ts";
import type { Settings } from "../settings.ts";

/** Who is asking: an IPv4 address, or an IPv6 network, since one home has a whole /64. */
export function clientOf({ headers, socket }: IncomingMessage, { trustProxy }: Settings): string {
  const forwarded = trustProxy ? headers["x-forwarded-for"]?.toString().split(",").at(-1)?.trim() : undefined;
  const given = forwarded ?? socket.remoteAddress ?? "";
  if (!ipaddr.isValid(given) || isLoopback(given)) return given;
  const address = ipaddr.process(given);
  return address.kind() === "ipv4" ? address.toString() : address.toByteArray().slice(0, 8).join(":");
}

/** So many connections at a time are let in only to be told that there is no room. */
const MOST_TURNED_AWAY = 100;

/** Counts WebSockets from the moment that they are asked for. */
export class Connections {
  private readonly sockets = new Set<Socket>();
  private readonly turnedAway = new Set<Socket>();
  private readonly byClient = new Holdings();

  constructor(private readonly settings: Settings) {}

  get size(): number {
    return this.sockets.size;
  }

  /** Answers why not, if there is no room. */
  admit(request: IncomingMessage): string | undefined {
    const client = clientOf(request, this.settings);
    const objection = this.objectionTo(client);
    if (objection !== undefined) {
      this.turnAway(request.socket);
      return objection;
    }
    const giveBack = this.byClient.take(client);
    this.sockets.add(request.socket);
    request.socket.once("close", () => {
      giveBack();
      this.sockets.delete(request.socket);
    });
    return undefined;
  }

  dropAll(): void {
    for (const socket of [...this.sockets, ...this.turnedAway]) socket.destroy();
  }

  /** The machine itself, and so an untrusted proxy, has no limit of its own. */
  private objectionTo(client: string): string | undefined {
    const { maxConnections, connectionsPerAddress } = this.settings;
    if (this.size >= maxConnections)
      return `This server is full: the limit is ${maxConnections} connections.`;
    if (this.byClient.of(client) < connectionsPerAddress || isLoopback(client)) return undefined;
    return `Too many connections: the limit is ${connectionsPerAddress} from one address.`;
  }

  /** One that never asks to join, and so is never told, gives way to newer ones. */
  private turnAway(socket: Socket): void {
    const [oldest] = this.turnedAway;
    if (oldest && this.turnedAway.size >= MOST_TURNED_AWAY) {
      this.turnedAway.delete(oldest);
      oldest.destroy();
    }
    this.turnedAway.add(socket);
    socket.once("close", () => this.turnedAway.delete(socket));
  }
}
