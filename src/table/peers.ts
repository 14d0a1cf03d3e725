import type { Presence } from "../protocol/messages.ts";
import type { Bulletin, Ports } from "./environment.ts";

/** A server that says nothing of a table for this long is taken to be gone, and its players with it. */
const SILENT_FOR = 3500;
/** With no other server known, one is looked for this often, in case word of it was lost. */
const CALL_EVERY = 5000;
const ANSWERS_WITHIN = 250;

export function together(parts: Presence[]): Presence {
  return {
    seats: [...new Set(parts.flatMap(({ seats }) => seats))].sort((a, b) => a - b),
    screens: parts.reduce((total, { screens }) => total + screens, 0),
    spectators: parts.reduce((total, { spectators }) => total + spectators, 0),
  };
}

export function isEmpty({ seats, screens, spectators }: Presence): boolean {
  return seats.length + screens + spectators === 0;
}

interface Subject {
  /** How the table stands on this server. */
  describe(): Omit<Bulletin, "server" | "kind">;
  hear(bulletin: Bulletin): void;
}

/** The other servers that hold one table, and who is connected to each. With no relay there are none. */
export class Peers {
  private readonly known = new Map<string, { presence: Presence; heardAt: number }>();
  private stopListening: (() => void) | undefined;
  private onHeard: (() => void) | undefined;
  private toldAt = 0;

  constructor(
    private readonly id: string,
    private readonly ports: Ports,
    private readonly subject: Subject,
  ) {}

  get presences(): Presence[] {
    return [...this.known.values()].map(({ presence }) => presence);
  }

  /** Settles when the others have answered, so that the first frame has their players and their clock. */
  async greet(): Promise<void> {
    const { relay, scheduler } = this.ports;
    if (!relay) return;
    this.stopListening = relay.listen(this.id, (bulletin) => this.receive(bulletin));
    await new Promise<void>((resolve) => {
      scheduler.after(ANSWERS_WITHIN, resolve);
      void this.tell("hello").then((listeners) => {
        this.onHeard = () => {
          if (this.known.size >= listeners) resolve();
        };
        this.onHeard();
      });
    });
  }

  announce(): void {
    void this.tell("news");
  }

  /** Keeps in touch, and forgets those who have not. Answers whether any were forgotten. */
  tend(): boolean {
    const now = this.ports.scheduler.now();
    if (this.known.size > 0 || now - this.toldAt >= CALL_EVERY) this.announce();
    const silent = [...this.known].filter(([, { heardAt }]) => now - heardAt > SILENT_FOR);
    for (const [server] of silent) this.known.delete(server);
    return silent.length > 0;
  }

  leave(): void {
    void this.tell("goodbye");
    this.stopListening?.();
    this.stopListening = undefined;
  }

  private tell(kind: Bulletin["kind"]): Promise<number> {
    const { relay, scheduler } = this.ports;
    if (!relay || !this.stopListening) return Promise.resolve(0);
    this.toldAt = scheduler.now();
    return relay.tell(this.id, { kind, ...this.subject.describe() });
  }

  private receive(bulletin: Bulletin): void {
    const { server, kind, presence } = bulletin;
    const isStranger = !this.known.has(server);
    if (kind === "goodbye") this.known.delete(server);
    else this.known.set(server, { presence, heardAt: this.ports.scheduler.now() });
    this.subject.hear(bulletin);
    if (kind === "hello" || (kind === "news" && isStranger)) this.announce();
    this.onHeard?.();
  }
}
