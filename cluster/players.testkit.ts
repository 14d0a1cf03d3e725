import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import { quickChance } from "../src/engine/chance.ts";

/** As the web app has them. */
const ANSWER_WITHIN = 4000;
const RECONNECT_AFTER = 300;
const SYNC_EVERY = 2500;

/** It only catches a wait that would never end. */
const LONGEST_WAIT = 120_000;

export async function until(isThere) {
  const signal = AbortSignal.timeout(LONGEST_WAIT);
  while (!isThere()) await sleep(10, undefined, { signal });
}

/** A person who makes random moves, moves to the next server when theirs fails, and resends until answered. */
class Player {
  acknowledged = [];
  refusals = new Set();
  /** The events that each step was told with, every time that it was told. */
  told = new Map();
  /** Frames that repeated or skipped a step on one connection. */
  outOfOrder = [];
  frame = null;
  pending = null;
  moves = 0;

  constructor(load, table, seat, place) {
    Object.assign(this, { load, table, seat, place, chance: quickChance(place) });
    this.auth = { table: table.id, token: table.seats[seat].token };
  }

  get address() {
    return this.load.addresses[this.place % this.load.addresses.length];
  }

  async play() {
    while (this.isPlaying) {
      await this.visit().catch(() => sleep(this.load.reconnectAfter));
      this.place += 1;
    }
  }

  get isPlaying() {
    return !this.load.isStopping && (this.frame?.status !== "over" || this.pending !== null);
  }

  async visit() {
    const { origin, pathname } = new URL("socket.io", this.address);
    const options = {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
      timeout: ANSWER_WITHIN,
    };
    const socket = io(origin, { ...options, path: pathname, auth: this.auth });
    let last = null;
    socket.on("frame", (frame) => this.receive(frame, last, (last = frame.seq)));
    try {
      await new Promise((resolve, reject) => {
        socket.once("frame", resolve).once("connect_error", reject).once("disconnect", reject);
      });
      for (let syncedAt = Date.now(); this.isPlaying; await sleep(this.load.pause)) {
        if (!socket.connected) throw new Error("Disconnected");
        await this.move(socket);
        if (Date.now() - syncedAt < SYNC_EVERY) continue;
        await socket.timeout(ANSWER_WITHIN).emitWithAck("sync", { seq: this.frame.seq });
        syncedAt = Date.now();
      }
    } finally {
      socket.disconnect();
    }
  }

  receive(frame, last) {
    // Only the answer to a sync may start further back, and none may leave a gap.
    if (last !== null && (frame.since > last || frame.seq < last))
      this.outOfOrder.push([last, frame.since, frame.seq]);
    for (let seq = frame.since + 1; seq <= frame.seq; seq++) {
      const events = frame.events.filter((event) => event.seq === seq);
      this.told.set(seq, [...(this.told.get(seq) ?? []), events]);
    }
    this.frame = frame;
  }

  async move(socket) {
    const choices = this.frame.actions.filter(({ action }) => action.type !== "offer-draw");
    if (choices.length > 0) {
      this.pending ??= {
        id: `move-${this.moves++}`,
        seq: this.frame.seq,
        action: this.chance.pick(choices).action,
      };
    }
    if (!this.pending) return;
    const answer = await socket.timeout(ANSWER_WITHIN).emitWithAck("act", this.pending);
    if (answer.ok) this.acknowledged.push({ ...this.pending, storedAt: answer.seq });
    else this.refusals.add(answer.message);
    if (answer.ok || !answer.message.includes("Try again")) this.pending = null;
  }
}

const PEOPLE = [{ name: "Ann" }, { name: "Ben" }];
const BOT = { bot: "random" };

/** In the race, the bot's turns and the tape's cues come from the servers' timers. */
export const EVERY_GAME = [
  { game: "avatar", seats: PEOPLE },
  { game: "avatar", seats: [...PEOPLE, BOT] },
  { game: "naboo", seats: PEOPLE },
  { game: "death-star", seats: [...PEOPLE, BOT], options: { pace: "race", turnSeconds: 5 } },
];

/** Groups who play game after game, each of a table's players starting on a different server. */
export class SimulatedLoad {
  tables = [];
  isStopping = false;

  constructor(addresses, requests, { pause = 60, reconnectAfter = RECONNECT_AFTER } = {}) {
    Object.assign(this, { addresses, pause, reconnectAfter });
    this.groups = requests.map((request) => ({ request, players: [] }));
    this.playing = this.groups.map((group, index) => this.keepPlaying(group, index));
  }

  get players() {
    return this.tables.flatMap(({ players }) => players);
  }

  get moves() {
    return this.players.reduce((total, { acknowledged }) => total + acknowledged.length, 0);
  }

  /** Answers a check of whether every group has had a move acknowledged since now. */
  markProgress(groups = this.groups) {
    const count = ({ players }) =>
      players.reduce((total, { acknowledged }) => total + acknowledged.length, 0);
    const before = groups.map(count);
    return () => groups.every((group, index) => count(group) > before[index]);
  }

  /** Kills the server, and resolves once its players are on another and every group has made a move since. */
  async failOver(server) {
    const displaced = this.players.filter((player) => player.isPlaying && player.address === server.address);
    await server.stop("SIGKILL");
    const frames = displaced.map(({ frame }) => frame);
    const isBack = (player, index) =>
      !player.isPlaying || (player.address !== server.address && player.frame !== frames[index]);
    await until(() => displaced.every(isBack));
    // In a race a bot takes seconds over its turn, so there a person's next move says nothing about the servers.
    await until(this.markProgress(this.groups.filter(({ request }) => request.options?.pace !== "race")));
    return displaced;
  }

  async stop() {
    this.isStopping = true;
    await Promise.all(this.playing);
  }

  async keepPlaying(group, index) {
    for (let round = index; !this.isStopping; round++) {
      const table = await this.createTable({ ...group.request, seed: `${index}/${round}` }, round).catch(
        () => null,
      );
      if (!table) continue;
      const players = [0, 1].map((seat) => new Player(this, table, seat, round + seat));
      this.tables.push({ ...table, players });
      group.players.push(...players);
      await Promise.all(players.map((player) => player.play()));
    }
  }

  async createTable(request, place) {
    await sleep(this.reconnectAfter);
    const response = await fetch(new URL("api/tables", this.addresses[place % this.addresses.length]), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ tempo: "instant", ...request }),
      signal: AbortSignal.timeout(ANSWER_WITHIN),
    });
    return response.ok ? response.json() : null;
  }
}
