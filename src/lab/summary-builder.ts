import { median, quantile } from "simple-statistics";
import type { Outcome } from "../engine/game.ts";
import { at, range } from "../engine/lists.ts";
import type { LoadedGame } from "../engine/load.ts";
import type { Share, LabMeasures } from "../engine/lab-measures.ts";
import { CalibrationBuilder } from "./calibration.ts";
import type { Observation } from "./observation.ts";
import type { CardUse, RoleResults, Summary } from "./summary.ts";

/** A win is counted in whole parts, which up to 12 winners can split, so sums are exact in any order. */
const PARTS = 27_720;

function wins(parts: number): number {
  return Number((parts / PARTS).toFixed(6));
}

/** Values by name, made when first asked for and listed in the order of their names. */
class ValuesByName<Value> {
  private readonly values = new Map<string, Value>();

  constructor(private readonly blank: () => Value) {}

  of(name: string | number): Value {
    const value = this.values.get(String(name)) ?? this.blank();
    this.values.set(String(name), value);
    return value;
  }

  read<Shown>(show: (value: Value) => Shown): Record<string, Shown> {
    return Object.fromEntries([...this.values.keys()].sort().map((name) => [name, show(this.of(name))]));
  }
}

class Counts extends ValuesByName<{ count: number }> {
  constructor() {
    super(() => ({ count: 0 }));
  }

  totals(): Record<string, number> {
    return this.read(({ count }) => count);
  }
}

/** Sums up games as they come in. */
export class SummaryBuilder {
  readonly labMeasures: LabMeasures;
  private readonly started = performance.now();
  private readonly turns: number[] = [];
  private finished = 0;
  private steps = 0;
  private readonly endings = new Counts();
  private readonly events = new Counts();
  private readonly lengths = new Counts();
  private readonly leadChanges = new Counts();
  private readonly shares = new ValuesByName<Share>(() => ({ hits: 0, trials: 0 }));
  private readonly standings = new ValuesByName(
    () => new ValuesByName<RoleResults>(() => ({ games: 0, wins: 0, fairWins: 0 })),
  );
  private readonly calibration = new CalibrationBuilder();
  private readonly cards: CardUse[];

  constructor(private readonly loaded: LoadedGame) {
    this.labMeasures = loaded.game.labMeasures(loaded.rules.pieces, loaded.options);
    this.cards = this.labMeasures.cards.map((card) => ({ ...card, uses: 0, users: 0, wins: 0 }));
  }

  add(game: Observation): void {
    this.turns.push(game.turns);
    this.steps += game.steps;
    this.lengths.of(game.turns).count += 1;
    this.leadChanges.of(game.leadChanges).count += 1;
    for (const [type, count] of Object.entries(game.events)) this.events.of(type).count += count;
    if (game.outcome === null) return;
    this.finished += 1;
    this.endings.of(game.outcome.ending).count += 1;
    for (const [name, { hits, trials }] of Object.entries(game.shares)) {
      this.shares.of(name).hits += hits;
      this.shares.of(name).trials += trials;
    }
    this.calibration.add(game.calibration);
    this.addSeats(game.seats, game.outcome);
  }

  summary(): Summary {
    const { game, players } = this.loaded;
    const turns = this.turns.length > 0 ? this.turns : [0];
    const standings = this.standings.read((role) =>
      role.read((parts) => ({ games: parts.games, wins: wins(parts.wins), fairWins: wins(parts.fairWins) })),
    );
    return {
      game: game.id,
      players,
      games: this.turns.length,
      finished: this.finished,
      endings: this.endings.totals(),
      winsBySeat: range(players).map((seat) => standings.seat?.[seat]?.wins ?? 0),
      winsByBot: Object.fromEntries(
        Object.entries(standings.bot ?? {}).map(([bot, each]) => [bot, each.wins]),
      ),
      turns: { median: median(turns), p95: Math.ceil(quantile(turns, 0.95)) },
      events: this.events.totals(),
      standings,
      shares: this.shares.read((share) => ({ ...share })),
      cards: this.cards.map((card) => ({ ...card, wins: wins(card.wins) })),
      gamesByTurns: this.lengths.totals(),
      gamesByLeadChanges: this.leadChanges.totals(),
      calibration: this.calibration.rows(),
      timing: { actionsPerSecond: Math.round((this.steps * 1000) / (performance.now() - this.started)) },
    };
  }

  private addSeats(seats: Observation["seats"], { winners }: Outcome): void {
    const present = new Set<RoleResults>();
    seats.forEach(({ roles, cards }, seat) => {
      const won = winners.includes(seat) ? PARTS / winners.length : 0;
      for (const [role, holder] of Object.entries(roles)) {
        const standing = this.standings.of(role).of(holder);
        standing.wins += won;
        standing.fairWins += PARTS / seats.length;
        present.add(standing);
      }
      for (const card of cards) at(this.cards, card).uses += 1;
      for (const card of new Set(cards)) {
        at(this.cards, card).users += 1;
        at(this.cards, card).wins += won;
      }
    });
    for (const standing of present) standing.games += 1;
  }
}
