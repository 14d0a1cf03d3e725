import { useCallback } from "react";
import { SCREENS } from "../../games/screens.ts";
import type { GameScreen } from "../../widgets/screen.ts";
import { type Loaded, useLoaded } from "../useLoaded.ts";

/** A game's screen, fetched when it is first needed. */
export function useScreen(game: string | undefined): Loaded<GameScreen | undefined> {
  return useLoaded(
    useCallback(async () => {
      if (game === undefined) return undefined;
      const entry = SCREENS[game];
      if (!entry) throw new Error("This page is older than its server. Reload it.");
      return (await entry.load()).screen;
    }, [game]),
  );
}
