import { use, useEffect, useMemo, useRef } from "react";
import { ClubMemoryContext } from "../../../../widgets/club-memory.ts";
import type { ScreenProps } from "../../../../widgets/screen.ts";
import type { DeathStar, PublicState } from "../../rules/state.ts";
import type { Line, Script } from "../../vader/script.ts";
import { lastWords, quoteFrom } from "./as-said.ts";
import { loadScript, saveScript } from "./stored-script.ts";

/** A screen is not told its table, so a game is known by the page's address and the missions that were dealt. */
function gameKey({ players }: PublicState): string {
  return [location.pathname, location.search, ...players.map(({ mission }) => mission)].join(" ");
}

/** Keeps this game's script up with its events, and stored. `caption` is the last thing that was said. */
export function useScript(
  { past, event, pieces, players, layout }: ScreenProps<DeathStar>,
  state: PublicState,
): { script: Script; caption: Line | null } {
  const game = gameKey(state);
  const script = useMemo(() => loadScript(game, players.length), [game, players.length]);
  const club = use(ClubMemoryContext);
  if (club) script.heard.adopt(club.heard);
  // While drawing, because the log is drawn in the same pass. Following the same events twice changes nothing.
  script.follow(past, event, state, { pieces, players, lastWinners: club?.lastWinners });
  const events = event ? [...past, event] : past;
  const caption = script.latestIn(events) ?? state.heard;
  quoteFrom(script, caption?.text);

  const linesSaid = Object.keys(script.state.said).length;
  useEffect(() => {
    if (linesSaid > 0) saveScript(game, script);
  }, [game, script, linesSaid]);

  // A controller speaks no line aloud, so the club has not heard its wordings.
  const linesTold = useRef(0);
  useEffect(() => {
    const untold = script.heard.chosen.slice(linesTold.current);
    if (!club || layout === "controller" || untold.length === 0) return;
    linesTold.current += untold.length;
    club.hear(untold);
  }, [club, layout, script, linesSaid]);

  const words = script.lastWordsIn(events);
  useEffect(() => lastWords.set(words), [words]);
  return { script, caption };
}
