import type { EditionFiles } from "../engine/game.ts";
import { type LoadedGame, loadGame } from "../engine/load.ts";
import type { OptionValues } from "../engine/options.ts";
import { findGame } from "../games/index.ts";
import { type Observation, observe } from "./observation.ts";
import { type Plan, playGame } from "./simulate.ts";

/** One game to play. All the tasks of one pool are from one plan. */
export interface Task {
  table: { game: string; edition: EditionFiles; players: number; options: OptionValues };
  plan: Omit<Plan, "loaded">;
  number: number;
  keepsRecord: boolean;
}

export interface Played {
  observation: Observation;
  /** As JSON text. */
  record: string | null;
}

let loaded: LoadedGame | undefined;

export default async function play({ table, plan, number, keepsRecord }: Task): Promise<Played> {
  loaded ??= await loadGame(findGame(table.game), table.edition, table.players, table.options);
  const match = playGame({ ...plan, loaded }, number);
  return {
    observation: observe(match, loaded.game.labMeasures(loaded.rules.pieces, loaded.options)),
    record: keepsRecord ? JSON.stringify(match.record()) : null,
  };
}
