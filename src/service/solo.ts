import type { Game } from "../engine/game.ts";
import type { Ladder, SoloSetUp } from "../engine/ladder.ts";
import { oneOf } from "../engine/refusal.ts";
import { FieldRefusal } from "../protocol/parse-request.ts";
import type { NewTable } from "../protocol/requests.ts";
import { choiceOfDay, type Solo, type SoloResult } from "../protocol/solo.ts";
import { isPerson } from "../table/config.ts";
import type { TableState } from "../table/table-state.ts";

/** What a request may not choose, because it would make the game another one. */
const FIXED_FIELDS = { rung: ["options", "edition"], daily: ["options", "edition", "seed"] } as const;
const SUBJECTS = { rung: "A rung of the ladder", daily: "The game of the day" };

export function soloOf({ rung, daily }: NewTable): Solo | undefined {
  if (daily === undefined) return rung === undefined ? undefined : { kind: "rung", rung };
  if (rung === undefined) return { kind: "daily", date: daily };
  throw new FieldRefusal('Give "rung" or "daily", not both.', "rung");
}

function setUpOf(ladder: Ladder, solo: Solo): SoloSetUp {
  if (solo.kind === "daily") return choiceOfDay(ladder.daily, solo.date);
  const found = ladder.rungs.find(({ id }) => id === solo.rung);
  if (found) return found;
  const ids = oneOf(ladder.rungs.map(({ id }) => id));
  throw new FieldRefusal(`This game's ladder has no such rung. Use ${ids}.`, "rung");
}

/** The request with the seats, options and seed that the rung or the date stands for. */
export function withSoloSetUp(game: Game, request: NewTable, solo: Solo): NewTable {
  if (!game.ladder) throw new FieldRefusal(`${game.title} has no ladder and no game of the day.`, solo.kind);
  const subject = SUBJECTS[solo.kind];
  const fixed = request.lobby
    ? "lobby"
    : FIXED_FIELDS[solo.kind].find((field) => request[field] !== undefined);
  if (fixed) throw new FieldRefusal(`${subject} is the same for everyone, so it takes no "${fixed}".`, fixed);
  const [player] = request.seats;
  if (request.seats.length !== 1 || !player?.name || player.bot) {
    throw new FieldRefusal(`${subject} is for one person. List only their seat: [{ name }].`, "seats");
  }
  const { seats, options } = setUpOf(game.ladder, solo);
  return {
    ...request,
    seats: seats.map((bot) => bot ?? player),
    options,
    hints: false,
    seed: solo.kind === "daily" ? `game of the day/${game.id}/${solo.date}` : request.seed,
  };
}

/** A resignation ends a try, though the bots may play on. */
export function soloResult({ config, match }: TableState): SoloResult | undefined {
  if (!config.solo || !match) return undefined;
  const { referee, position } = match;
  const seat = config.seats.findIndex(isPerson);
  if (position.resigned.includes(seat)) return { ending: "resigned" };
  const outcome = referee.rules.outcome(position.state);
  if (!outcome) return undefined;
  const rounds = Math.ceil(referee.rules.turnCounter(position.state) / config.seats.length);
  return { ending: outcome.winners.includes(seat) ? "won" : "lost", rounds };
}
