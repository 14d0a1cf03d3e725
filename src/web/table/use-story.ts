import { useQuery } from "@tanstack/react-query";
import type { GameTypes } from "../../engine/game.ts";
import type { PortraitId } from "../../engine/portraits.ts";
import { type Award, awardsOf, turningPoint } from "../../engine/story.ts";
import type { EndingProps, GameScreen } from "../../widgets/screen.ts";
import { api } from "../api.ts";
import * as text from "../text/table.tsx";

export interface GameStory {
  turningPoint: string | null;
  players: { name: string; portrait: PortraitId | undefined; colour: string; awards: Award[] }[];
}

/** A finished game's story, from the whole log as a spectator was told it. `null` until that has come. */
export function useStory(
  table: string,
  screen: GameScreen,
  ending: EndingProps<GameTypes>,
): GameStory | null {
  const { players, outcome } = ending;
  const { data: facts } = useQuery({
    queryKey: ["story", table],
    queryFn: async () => screen.story?.((await api.wholeLog(table)).events, ending, outcome) ?? null,
    staleTime: Infinity,
  });
  if (!facts) return null;
  return {
    turningPoint: turningPoint(facts, outcome.winners),
    players: players.map(({ name, portrait }, seat) => {
      const earned = awardsOf(facts, seat);
      const awards = earned.length > 0 ? earned : [text.GOOD_SPORT];
      return { name, portrait, colour: screen.seatColour(seat, ending), awards };
    }),
  };
}
