import "../polyfills.ts";
import { playTrial } from "../../boxes/trial.ts";
import type { EditionFiles } from "../../engine/game.ts";
import { loadGame } from "../../engine/load.ts";
import { findGame } from "../../games/index.ts";

interface TrialRequest {
  game: string;
  files: EditionFiles;
  games: number;
}

async function run({ game: id, files, games }: TrialRequest): Promise<void> {
  const game = findGame(id);
  for (const report of playTrial(await loadGame(game, files, game.suggestedPlayers), games))
    postMessage(report);
}

// The page ends this worker to stop a trial. It is sent a report after each game, or a message if there is a fault.
addEventListener("message", ({ data }: MessageEvent<TrialRequest>) => {
  run(data).catch(({ message }: Error) => postMessage(message));
});
