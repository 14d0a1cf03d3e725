import { randomUUID } from "node:crypto";
import { createClient, type RedisClientType } from "redis";
import { z } from "zod";
import { live } from "../../protocol/requests.ts";
import type { PeerMessage, Relay } from "../../table/environment.ts";

const RECONNECT_AFTER = 250;
/** While Redis is frozen, messages past this many are dropped. */
const MOST_WAITING = 20_000;
const FIRST_CONNECTION_WITHIN = 2000;
const ANSWER_WITHIN = 5000;

const peerMessage: z.ZodType<PeerMessage> = z.object({
  server: z.string(),
  kind: z.enum(["hello", "news", "goodbye"]),
  stamp: z.number(),
  presence: z.object({
    seats: z.array(z.number()),
    screens: z.number(),
    spectators: z.number(),
    host: z.boolean(),
  }),
  looking: z.array(z.number()).optional(),
  clock: z.object({ now: z.number(), running: z.boolean(), startsIn: z.number() }),
  live: live.and(z.object({ person: z.number(), seat: z.number().nullable() })).optional(),
});

type Receiver = (message: PeerMessage) => void;

const channelOf = (table: string): string => `gamenight:1:${table}`;

/** A channel for each table, so a server hears only of the tables that it holds. */
export class RedisRelay implements Relay {
  private readonly server = randomUUID();
  private readonly receivers = new Map<string, Receiver>();
  /** One connection keeps the order: a server is listening before anyone can answer its hello. */
  private client;
  private hasReported = false;
  private hasAnswered = true;
  private readonly checks = setInterval(() => this.checkConnection(), ANSWER_WITHIN).unref();

  constructor(
    private readonly url: string,
    private readonly report: (fault: unknown) => void,
  ) {
    this.client = this.newClient();
  }

  get isConnected(): boolean {
    return this.client.isReady;
  }

  /** Play goes on without Redis, so a server waits for it only briefly, and keeps trying. */
  connect(): Promise<unknown> {
    const timeout = new Promise((resolve) => setTimeout(resolve, FIRST_CONNECTION_WITHIN).unref());
    return Promise.race([this.client.connect().catch(this.fail), timeout]);
  }

  subscribe(table: string, receiver: Receiver): () => void {
    const channel = channelOf(table);
    this.receivers.set(channel, receiver);
    if (this.isConnected) this.subscribeTo([channel]);
    return () => {
      if (this.receivers.get(channel) !== receiver) return;
      this.receivers.delete(channel);
      if (this.isConnected) this.client.unsubscribe(channel).catch(this.fail);
    };
  }

  async publish(table: string, content: Omit<PeerMessage, "server">): Promise<number> {
    if (!this.isConnected) return 0;
    const message = JSON.stringify({ server: this.server, ...content });
    try {
      return (await this.client.publish(channelOf(table), message)) - 1;
    } catch (fault) {
      this.fail(fault);
      return 0;
    }
  }

  close(): void {
    clearInterval(this.checks);
    if (this.client.isOpen) this.client.destroy();
  }

  private newClient(): RedisClientType {
    const client: RedisClientType = createClient({
      url: this.url,
      RESP: 3,
      disableOfflineQueue: true,
      commandsQueueMaxLength: MOST_WAITING,
      socket: { reconnectStrategy: RECONNECT_AFTER },
    });
    return client.on("error", this.fail).on("ready", () => {
      this.hasReported = false;
      this.hasAnswered = true;
      if (this.receivers.size > 0) this.subscribeTo([...this.receivers.keys()]);
    });
  }

  /** A connection can die in silence, and the client would go on writing to it. */
  private checkConnection(): void {
    if (this.hasAnswered) {
      this.hasAnswered = false;
      this.client.ping().then(() => (this.hasAnswered = true), this.fail);
      return;
    }
    this.fail(new Error(`Redis has not answered for ${ANSWER_WITHIN / 1000} seconds`));
    if (this.client.isOpen) this.client.destroy();
    // The old client may be between two attempts. Opened again, it would make two connections and lose one.
    this.client = this.newClient();
    this.client.connect().catch(this.fail);
  }

  private subscribeTo(channels: string[]): void {
    this.client.subscribe(channels, this.receive).catch(this.fail);
  }

  private readonly receive = (message: string, channel: string): void => {
    if (message.includes(this.server)) return;
    try {
      this.receivers.get(channel)?.(peerMessage.parse(JSON.parse(message)));
    } catch (fault) {
      this.fail(fault);
    }
  };

  private readonly fail = (fault: unknown): void => {
    if (!this.hasReported && this.client.isOpen) this.report(fault);
    this.hasReported = true;
  };
}
