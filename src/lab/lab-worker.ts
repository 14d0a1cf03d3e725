import type { EditionFiles } from "../engine/game.ts";
import { type LoadedGame, loadGame } from "../engine/load.ts";
import type { OptionValues } from "../engine/options.ts";
import { findGame } from "../games/index.ts";
import { type Observation, observe } from "./observation.ts";
import { type SimulationPlan, playGame } from "./simulate.ts";

/** One game to play. All the jobs of one pool are from one plan. */
export interface GameJob {
  setup: { game: string; edition: EditionFiles; players: number; options: OptionValues };
  plan: Omit<SimulationPlan, "loaded">;
  number: number;
  keepsRecord: boolean;
}

export interface GameJobResult {
  observation: Observation;
  /** As JSON text. */
  record: string | null;
}

let loaded: LoadedGame | undefined;

export default async function play({ setup, plan, number, keepsRecord }: GameJob): Promise<GameJobResult> {
  loaded ??= await loadGame(findGame(setup.game), setup.edition, setup.players, setup.options);
  const match = playGame({ ...plan, loaded }, number);
  return {
    observation: observe(match, loaded.game.labMeasures(loaded.rules.pieces, loaded.options)),
    record: keepsRecord ? JSON.stringify(match.record()) : null,
  };
}
