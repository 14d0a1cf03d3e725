import { randomUUID } from "node:crypto";
import { createClient } from "redis";
import { z } from "zod";
import type { Bulletin, Relay } from "../../table/environment.ts";

const RECONNECT_AFTER = 250;
/** While Redis is frozen, bulletins past this many are dropped. */
const MOST_WAITING = 20_000;
const FIRST_CONNECTION_WITHIN = 2000;

const bulletin: z.ZodType<Bulletin> = z.object({
  server: z.string(),
  kind: z.enum(["hello", "news", "goodbye"]),
  stamp: z.number(),
  presence: z.object({ seats: z.array(z.number()), screens: z.number(), spectators: z.number() }),
  clock: z.object({ now: z.number(), running: z.boolean(), startsIn: z.number() }),
});

type Hear = (bulletin: Bulletin) => void;

const channelOf = (table: string): string => `gamenight:1:${table}`;

/** A channel for each table, so a server hears only of the tables that it holds. */
export class RedisRelay implements Relay {
  private readonly server = randomUUID();
  private readonly listeners = new Map<string, Hear>();
  /** One connection keeps the order: a server is listening before anyone can answer its hello. */
  private readonly client;
  private hasReported = false;

  constructor(
    url: string,
    private readonly report: (fault: unknown) => void,
  ) {
    this.client = createClient({
      url,
      RESP: 3,
      disableOfflineQueue: true,
      commandsQueueMaxLength: MOST_WAITING,
      socket: { reconnectStrategy: RECONNECT_AFTER },
    });
    this.client.on("error", this.fail).on("ready", () => {
      this.hasReported = false;
      if (this.listeners.size > 0) this.subscribe([...this.listeners.keys()]);
    });
  }

  get isConnected(): boolean {
    return this.client.isReady;
  }

  /** Play goes on without Redis, so a server waits for it only briefly, and keeps trying. */
  connect(): Promise<unknown> {
    const patience = new Promise((resolve) => setTimeout(resolve, FIRST_CONNECTION_WITHIN).unref());
    return Promise.race([this.client.connect().catch(this.fail), patience]);
  }

  listen(table: string, hear: Hear): () => void {
    const channel = channelOf(table);
    this.listeners.set(channel, hear);
    if (this.isConnected) this.subscribe([channel]);
    return () => {
      if (this.listeners.get(channel) !== hear) return;
      this.listeners.delete(channel);
      if (this.isConnected) this.client.unsubscribe(channel).catch(this.fail);
    };
  }

  async tell(table: string, news: Omit<Bulletin, "server">): Promise<number> {
    if (!this.isConnected) return 0;
    const message = JSON.stringify({ server: this.server, ...news });
    try {
      return (await this.client.publish(channelOf(table), message)) - 1;
    } catch (fault) {
      this.fail(fault);
      return 0;
    }
  }

  close(): void {
    if (this.client.isOpen) this.client.destroy();
  }

  private subscribe(channels: string[]): void {
    this.client.subscribe(channels, this.receive).catch(this.fail);
  }

  private readonly receive = (message: string, channel: string): void => {
    if (message.includes(this.server)) return;
    try {
      this.listeners.get(channel)?.(bulletin.parse(JSON.parse(message)));
    } catch (fault) {
      this.fail(fault);
    }
  };

  private readonly fail = (fault: unknown): void => {
    if (!this.hasReported && this.client.isOpen) this.report(fault);
    this.hasReported = true;
  };
}
