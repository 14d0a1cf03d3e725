import type { Seat } from "../engine/game.ts";
import type { SentLiveMessage } from "../protocol/live.ts";
import type { Connected } from "../protocol/messages.ts";
import type { PeerMessage, Relay, TableEnvironment } from "./environment.ts";
import type { Table } from "./table.ts";

/** A server that says nothing of a table for this long is taken to be gone, and its players with it. */
const SILENT_FOR = 3500;
/** With no other server known, one is looked for this often, in case its messages were lost. */
const SEARCH_EVERY = 5000;
const ANSWERS_WITHIN = 250;

/** Observes a table, tells the other servers that hold it how it stands here, and passes on what they say. */
export class Peers {
  private readonly known = new Map<string, { presence: Connected; looking: Seat[]; heardAt: number }>();
  private unsubscribe: (() => void) | null;
  private onMessage: (() => void) | undefined;
  private lastSent: { at: number; stamp?: number; presence?: Connected } = { at: 0 };

  constructor(
    private readonly table: Table,
    private readonly relay: Relay,
    private readonly env: TableEnvironment,
  ) {
    this.unsubscribe = relay.subscribe(table.id, (message) => this.receive(message));
    table.observe(() => this.sendChanges());
    table.relayLive = (live) => {
      if (this.known.size > 0) void this.send("news", live);
    };
  }

  /** Resolves when the others have answered, so that the first frame has their players and their clock. */
  greet(): Promise<void> {
    return new Promise((resolve) => {
      this.env.scheduler.after(ANSWERS_WITHIN, resolve);
      void this.send("hello").then((subscribers) => {
        this.onMessage = () => {
          if (this.known.size >= subscribers) resolve();
        };
        this.onMessage();
      });
    });
  }

  /** Called every second, to show that this server is alive and to forget those that are not. */
  tick(): void {
    const now = this.env.scheduler.now();
    if (this.known.size > 0 || now - this.lastSent.at >= SEARCH_EVERY) void this.send("news");
    const silent = [...this.known].filter(([, { heardAt }]) => now - heardAt > SILENT_FOR);
    for (const [server] of silent) this.known.delete(server);
    if (silent.length > 0) this.updateTable();
  }

  private sendChanges(): void {
    const { log, connections, closedBecause } = this.table;
    const hasNewStep = log.isLastStepOwn && log.stamp !== this.lastSent.stamp;
    if (closedBecause) {
      void this.send("goodbye");
      this.unsubscribe?.();
      this.unsubscribe = null;
    } else if (hasNewStep || connections.connected() !== this.lastSent.presence) void this.send("news");
  }

  private send(kind: PeerMessage["kind"], live?: SentLiveMessage): Promise<number> {
    if (!this.unsubscribe) return Promise.resolve(0);
    const { id, log, connections, clock } = this.table;
    const presence = connections.connected();
    this.lastSent = { at: this.env.scheduler.now(), stamp: log.stamp, presence };
    const looking = connections.looking();
    return this.relay.publish(id, {
      kind,
      stamp: log.stamp,
      presence,
      looking,
      clock: clock.reading(),
      live,
    });
  }

  private receive(message: PeerMessage): void {
    const { server, kind, presence, looking = presence.seats } = message;
    const isNewPeer = !this.known.has(server);
    if (kind === "goodbye") this.known.delete(server);
    else this.known.set(server, { presence, looking, heardAt: this.env.scheduler.now() });
    this.updateTable(message);
    if (message.live) this.table.connections.sendLive(message.live);
    if (kind === "hello" || (kind === "news" && isNewPeer)) void this.send("news");
    this.onMessage?.();
  }

  private updateTable(message?: PeerMessage): void {
    const presences = [...this.known.values()].map(({ presence }) => presence);
    this.table.peersLooking = [...this.known.values()].flatMap(({ looking }) => looking);
    this.table
      .followPeers(presences, message)
      .catch((fault: unknown) => this.env.report(fault, this.table.id));
  }
}
