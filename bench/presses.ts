// Presses, and time spent watching bots, alone at a quick table: tsx bench/presses.ts [games] [seconds a press]
import { builtInEdition } from "../src/editions/folder.ts";
import type { Game, Tagged } from "../src/engine/game.ts";
import { range, sum } from "../src/engine/lists.ts";
import { findGame, GAMES } from "../src/games/index.ts";
import { MemoryStore } from "../src/local/memory-store.ts";
import type { Frame, SentFrame } from "../src/protocol/messages.ts";
import { newTable } from "../src/protocol/requests.ts";
import { admit } from "../src/service/connection.ts";
import { reviewer } from "../src/service/reviewer.ts";
import { type Service, startService } from "../src/service/service.ts";
import { createTable } from "../src/service/tables.ts";
import { actionToMake, ThinkingTimes, waitBefore } from "../src/web/table/roll-for-me.ts";
import { VirtualTime } from "./virtual-time.ts";

const GAMES_A_ROW = Number(process.argv[2] ?? 30);
const PRESS = Number(process.argv[3] ?? 3) * 1000;
/** Death Star's two presses that are no part of a turn. Neither holds a decision. */
const RITUALS = ["answer", "stop-tape"];

/** Times are in milliseconds. */
interface Count {
  presses: number;
  idlePresses: number;
  watching: number;
  whole: number;
}

function serviceOn(scheduler: VirtualTime): Service {
  return startService({
    store: new MemoryStore(),
    scheduler,
    games: GAMES,
    findGame,
    allowSeed: true,
    wallTime: () => Date.now(),
    builtInFiles: builtInEdition,
    hint: () => Promise.resolve(null),
    review: reviewer(findGame),
    askBot: ({ game, rules, options }, level, prompt) =>
      Promise.resolve(game.bot(level, rules, options).choose(prompt)),
    waitForCostlyAction: () => Promise.resolve(),
    report(fault) {
      console.error(fault);
      process.exit(1);
    },
  });
}

/** Judged from the legal actions alone, so that it does not take Roll for me's word for it. */
function holdsNoDecision(action: Tagged, actions: Tagged[]): boolean {
  return RITUALS.includes(action.type) || actions.filter(({ type }) => !RITUALS.includes(type)).length === 1;
}

/** One person's page: its latest frame, and when it will have shown every event. */
class Page {
  shownAt = 0;
  private latest: Frame | undefined;

  constructor(private readonly time: VirtualTime) {}

  get frame(): Frame {
    if (!this.latest) throw new Error("No frame has come");
    return this.latest;
  }

  receive(sent: SentFrame): void {
    const isFirst = this.latest === undefined;
    this.latest = { ...sent, table: sent.table ?? this.frame.table };
    // Against a wall clock, moves are offered without waiting for events to be shown.
    const toShow = isFirst || this.frame.table.wallClock ? 0 : sum(sent.events.map(({ showFor }) => showFor));
    this.shownAt = Math.max(this.shownAt, this.time.now()) + toShow;
  }

  needsPerson(): boolean {
    const { status, waitingOn, actions } = this.frame;
    const mayStartOrStop = actions.some(({ action }) => ["skip-intro", "stop-tape"].includes(action.type));
    return status === "over" || waitingOn.includes(0) || mayStartOrStop;
  }
}

/** The person chooses as a medium bot does, and never skips. */
async function playAlone(game: Game, seed: number, rollForMe: boolean): Promise<Count> {
  const time = new VirtualTime();
  const service = serviceOn(time);
  const seats = [{ name: "Player" }, ...range(game.suggestedPlayers - 1).map(() => ({ bot: "medium" }))];
  const address = { address: "http://localhost/", reach: "this-machine", canOpenLan: false } as const;
  const created = await createTable(service, newTable.parse({ game: game.id, seats, seed }), address);
  const join = await admit(service, { table: created.id, token: created.seats[0]?.token }, "bench");
  const page = new Page(time);
  const seat = join({
    frame: (frame) => page.receive(frame),
    pulse: () => undefined,
    live: () => undefined,
    dismissed: () => undefined,
  });
  const table = await service.tables.open(created.id);
  const count = { presses: 0, idlePresses: 0, watching: 0 };

  function press(): Tagged | null {
    const { match } = table;
    const prompt = match?.referee.prompt(match.position, 0);
    if (!match || !prompt) return null;
    const chosen = game.bot("medium", match.loaded.rules, match.loaded.options).choose(prompt);
    const action = prompt.actions.find(({ type }) => type === "skip-intro") ?? chosen;
    if (action) count.presses += 1;
    if (action && holdsNoDecision(action, prompt.actions)) count.idlePresses += 1;
    return action;
  }

  for (let ownShownAt = 0; ;) {
    await time.runUntil(() => page.needsPerson());
    await time.pass(page.shownAt - time.now());
    count.watching += time.now() - ownShownAt;
    if (page.frame.status === "over") return { ...count, whole: time.now() };
    const { seq } = page.frame;
    const forced = rollForMe ? actionToMake(page.frame) : null;
    await time.pass(forced ? waitBefore(forced, page.frame, new ThinkingTimes()) : PRESS);
    const isStillForced = forced !== null && page.frame.seq === seq;
    const action = forced ? isStillForced && forced : press();
    if (action) await seat.act({ id: page.frame.seq, seq: page.frame.seq, action: { ...action } });
    ownShownAt = Math.max(page.shownAt, time.now());
  }
}

const rows = [];
for (const game of GAMES) {
  for (const rollForMe of [false, true]) {
    const counts: Count[] = [];
    for (const seed of range(GAMES_A_ROW)) counts.push(await playAlone(game, seed, rollForMe));
    const mean = (key: keyof Count): number => sum(counts.map((count) => count[key])) / GAMES_A_ROW;
    const minutes = (key: keyof Count): string => (mean(key) / 60_000).toFixed(1);
    const share = (part: keyof Count, of: keyof Count): string =>
      `${((100 * mean(part)) / mean(of)).toFixed(1)}%`;
    rows.push({
      game: game.id,
      "Roll for me": rollForMe ? "on" : "off",
      presses: Math.round(mean("presses")),
      "no decision": share("idlePresses", "presses"),
      "minutes watching bots": `${minutes("watching")} of ${minutes("whole")}`,
      share: share("watching", "whole"),
    });
  }
}
console.table(rows);
