import * as z from "zod/mini";
import { type Chance, IntegerStreamChance, KeyStream, makeKey } from "../../../../engine/chance.ts";
import { at, range } from "../../../../engine/lists.ts";
import { DailyResults } from "../../../../widgets/daily/days.ts";
import { recall, remember } from "../../../../widgets/storage.ts";
import { army } from "../../rules/armies.ts";
import type { Figure, Pieces } from "../../rules/pieces.ts";

/** A slot of the wall to land in, or the only enemies on the field, of whom one must fall. */
export type Target = { slot: number } | { enemies: Figure[] };

const WALL_SHOTS = 6;
const ENEMIES_BY_SHOT = [4, 3, 2, 1];
export const DAILY_SHOTS = WALL_SHOTS + ENEMIES_BY_SHOT.length;

/** Whether each shot hit. */
export const dailyScores = new DailyResults("range.day.", z.array(z.boolean()));

const UNDER_WAY = "range.underWay";
const dailySet = z.object({ date: z.string(), marks: z.array(z.boolean()) });

/** A day's shots, with whether each one taken so far hit. */
export type DailySet = z.output<typeof dailySet>;

/** The marks of the set that counts for this date, whether it is finished, under way or not begun. */
export function recallMarks(date: string): boolean[] {
  const underWay = recall(UNDER_WAY, dailySet);
  return dailyScores.all().get(date) ?? (underWay?.date === date ? underWay.marks : []);
}

/** A set that is behind the one that counts, such as a repeat for fun, changes nothing. */
export function rememberMarks({ date, marks }: DailySet): void {
  if (marks.length <= recallMarks(date).length) return;
  if (marks.length === DAILY_SHOTS) dailyScores.keepFirst(date, marks);
  else remember(UNDER_WAY, { date, marks });
}

function chanceOfDay(date: string, stream: number): Chance {
  const words = new KeyStream(makeKey(`shots of the day/${date}`), stream);
  let position = 0;
  return new IntegerStreamChance(() => words.word(position++));
}

export function targetsOfDay(pieces: Pieces, date: string): Target[] {
  const chance = chanceOfDay(date, 0);
  const slots = chance.shuffled(range(pieces.wall.length));
  return [
    ...range(WALL_SHOTS).map((shot) => ({ slot: at(slots, shot % slots.length) })),
    ...ENEMIES_BY_SHOT.map((count) => ({ enemies: chance.shuffled(army(pieces, 1)).slice(0, count) })),
  ];
}

/** The catapult strays by the same amount for everyone, so that the same aim gives the same shot. */
export function scatterOfShot(date: string, shot: number): Chance {
  return chanceOfDay(date, 1 + shot);
}
