import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { clientOf } from "./client.ts";
import { PerClientCounts } from "./per-client-counts.ts";
import type { Addresses } from "../http/addresses.ts";
import { isLoopback } from "../http/lan.ts";
import type { ServerSettings } from "../settings.ts";

/** So many connections at a time are let in only to be told that the server is full. */
const MOST_TURNED_AWAY = 100;

/** Counts WebSockets from the moment that they are asked for. */
export class ConnectionLimits {
  private readonly sockets = new Set<Socket>();
  private readonly turnedAway = new Set<Socket>();
  private readonly byClient = new PerClientCounts();

  constructor(
    private readonly settings: ServerSettings,
    private readonly addresses: Addresses,
  ) {}

  get size(): number {
    return this.sockets.size;
  }

  /** Answers why not, if a limit is reached. */
  admit(request: IncomingMessage): string | undefined {
    const client = clientOf(request, this.addresses);
    const objection = this.objectionTo(client);
    if (objection !== undefined) {
      this.turnAway(request.socket);
      return objection;
    }
    const release = this.byClient.add(client);
    this.sockets.add(request.socket);
    request.socket.once("close", () => {
      release();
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
