import { useMusic } from "../../widgets/music/use-music.ts";
import { ownVideo } from "../../widgets/own-video.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import { useSignal } from "../../widgets/signal.ts";
import type { LiveGame } from "./use-live-game.ts";

/** The game's music, from the first move to the end. It follows the view on show, so it gives nothing away early. */
export function useGameMusic(
  screen: GameScreen,
  { context, displayed, clock }: Pick<LiveGame, "context" | "displayed" | "clock">,
  mayPlay: boolean,
): void {
  const hasVideo = useSignal(ownVideo) !== null;
  const isUnderVideo = hasVideo && screen.playsOwnVideo?.(context);
  const isPlaying = mayPlay && displayed?.outcome === null && !isUnderVideo;
  useMusic(isPlaying ? (screen.music ?? null) : null, () =>
    displayed && screen.tension ? screen.tension(displayed.view, context, clock.now()) : 0,
  );
}
