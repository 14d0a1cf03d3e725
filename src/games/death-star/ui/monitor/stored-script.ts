import * as z from "zod/mini";
import { recall, remember } from "../../../../widgets/storage.ts";
import { HeardLines } from "../../vader/lines.ts";
import { newScriptState, Script } from "../../vader/script.ts";

// The browser keeps the lines that it has heard, and the scripts of its latest games so that they outlast a reload.
// The number in each key is its format.

const HEARD = "death-star.heard.1";
const SCRIPTS = "death-star.scripts.1";
const SCRIPTS_KEPT = 4;

const seatTally = z.object({
  arrests: z.number(),
  explosivesFound: z.number(),
  thefts: z.number(),
  duelsLost: z.number(),
  addressesIgnored: z.number(),
  robbedBy: z.nullable(z.number()),
  hasTrailed: z.boolean(),
});

const scriptState = z.object({
  reached: z.nullable(z.object({ seq: z.number(), events: z.number() })),
  tally: z.object({
    seats: z.array(seatTally),
    address: z.nullable(z.object({ seat: z.number(), turns: z.number() })),
    hasGaps: z.boolean(),
  }),
  made: z.array(z.object({ topic: z.string(), turns: z.number() })),
  said: z.record(z.string(), z.string()),
});

const scripts = z.array(z.object({ game: z.string(), state: scriptState }));

export function loadHeard(): HeardLines {
  return new HeardLines(recall(HEARD, z.array(z.string())));
}

export function saveHeard({ lines }: HeardLines): void {
  remember(HEARD, lines);
}

export function loadScript(game: string, players: number): Script {
  const stored = recall(SCRIPTS, scripts)?.find((each) => each.game === game);
  return new Script(stored?.state ?? newScriptState(players), loadHeard());
}

export function saveScript(game: string, { state, heard }: Script): void {
  const others = recall(SCRIPTS, scripts)?.filter((each) => each.game !== game) ?? [];
  remember(SCRIPTS, [{ game, state }, ...others].slice(0, SCRIPTS_KEPT));
  saveHeard(heard);
}
