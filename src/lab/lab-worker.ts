import type { EditionFiles } from "../engine/game.ts";
import { type LoadedGame, loadGame } from "../engine/load.ts";
import type { OptionValues } from "../engine/options.ts";
import { RunawayStepError } from "../engine/referee.ts";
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

interface PlayedGame {
  observation: Observation;
  /** As JSON text. */
  record: string | null;
}

/** An error loses its class when it leaves a thread, so a step that ran away is told by its message. */
export type GameJobResult = PlayedGame | { runaway: string };

let loaded: LoadedGame | undefined;

export default async function play({ setup, plan, number, keepsRecord }: GameJob): Promise<GameJobResult> {
  loaded ??= await loadGame(findGame(setup.game), setup.edition, setup.players, setup.options);
  try {
    const match = playGame({ ...plan, loaded }, number);
    return {
      observation: observe(match, loaded.game.labMeasures(loaded.rules.pieces, loaded.options)),
      record: keepsRecord ? JSON.stringify(match.record()) : null,
    };
  } catch (fault) {
    if (fault instanceof RunawayStepError) return { runaway: fault.message };
    throw fault;
  }
}
