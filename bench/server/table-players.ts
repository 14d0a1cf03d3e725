import { type Chance, quickChance } from "../../src/engine/chance.ts";
import type { Answer, Frame } from "../../src/protocol/messages.ts";
import { type ServerProcess, createTable } from "./server-process.ts";
import { MinimalClient } from "./minimal-client.ts";

class Player {
  frame: Frame | null = null;
  readonly client: MinimalClient<[string, Frame], Answer>;

  constructor(
    address: string,
    readonly auth: { table: string; token: string },
    onFrame: (frame: Frame) => void,
  ) {
    this.client = new MinimalClient(address, auth);
    this.client.onMessage = (kind, frame) => {
      if (kind === "frame") onFrame((this.frame = frame));
    };
  }
}

/** The people at one Gamenight table, who make random legal moves. */
export class TablePlayers {
  id = "";
  onFrame: (frame: Frame) => void = () => undefined;
  private players: Player[] = [];
  private readonly chance: Chance;
  private wake: () => void = () => undefined;
  private moves = 0;

  constructor(
    private readonly server: ServerProcess,
    private readonly seed: number,
    private readonly request: object = {},
  ) {
    this.chance = quickChance(seed);
  }

  /** Creates a new table and connects to it. */
  async startGame(): Promise<this> {
    this.leave();
    const { id, seats } = await createTable(this.server, {
      seed: `${this.seed}/${this.moves}`,
      ...this.request,
    });
    const hear = (frame: Frame): void => {
      this.onFrame(frame);
      this.wake();
    };
    const tokens = seats.flatMap((seat) => seat?.token ?? []);
    this.id = id;
    this.players = tokens.map((token) => new Player(this.server.address, { table: id, token }, hear));
    await this.allAt(0);
    return this;
  }

  get seq(): number {
    return this.players[0]?.frame?.seq ?? 0;
  }

  get isOver(): boolean {
    return this.players.some(({ frame }) => frame?.status === "over");
  }

  /** Answers the milliseconds until the move was acknowledged and every seat had it, or `null` if none was made. */
  async move(): Promise<number | null> {
    const mover = this.players.find(({ frame }) => frame?.actions.length);
    if (!mover?.frame) return null;
    const { seq, actions } = mover.frame;
    const { action } = this.chance.pick(actions);
    const began = performance.now();
    const answer = await mover.client.ask("act", { id: String(this.moves++), seq, action });
    if (!answer.ok) return null;
    await this.allAt(answer.seq);
    return performance.now() - began;
  }

  async undoIfAllowed(): Promise<void> {
    const { seq } = this;
    const mover = this.players.find(({ frame }) => frame?.canUndo);
    if (!mover) return;
    await this.server.post(`api/tables/${this.id}/commands`, { type: "undo" }, mover.auth.token);
    await this.allAt(seq + 1);
  }

  /** What a page sends every few seconds. */
  sync(): void {
    for (const { client, frame } of this.players) if (frame) void client.ask("sync", { seq: frame.seq });
  }

  leave(): void {
    for (const { client } of this.players.splice(0)) client.close();
  }

  private async allAt(seq: number): Promise<void> {
    while (this.players.some(({ frame }) => frame === null || frame.seq < seq)) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }
}
