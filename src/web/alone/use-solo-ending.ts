import { useQuery } from "@tanstack/react-query";
import type { Solo } from "../../protocol/solo.ts";
import { api } from "../api.ts";
import type { DeviceSeats } from "../table/device-seats.ts";
import { dailyResults, type DayResult, recordResult } from "./progress.ts";

export interface SoloEnding {
  solo: Solo;
  table: string;
  hasWon: boolean;
  /** For a game of the day, once it is known: the result that stands for its date, and the streak up to it. */
  day: { first: DayResult; run: number } | null;
  /** Why the result could not be fetched. */
  failure: string | undefined;
}

/** Records how a rung or a game of the day ended. `null` at any other table, and for anyone but its player. */
export function useSoloEnding({ id, game, frame, seats }: DeviceSeats): SoloEnding | null {
  const [held] = seats;
  const solo = held && frame.table.solo;
  const { data: day, error } = useQuery({
    queryKey: ["solo-ending", id],
    enabled: solo !== undefined,
    async queryFn() {
      const { soloResult } = await api.table(id);
      if (!solo || !soloResult) return null;
      recordResult(game.id, { solo, table: id }, soloResult);
      if (solo.kind === "rung") return null;
      return dailyResults(game.id).keepFirst(solo.date, { ...soloResult, table: id });
    },
  });
  if (!solo) return null;
  const hasWon = frame.outcome?.winners.includes(held.seat) ?? false;
  return { solo, table: id, hasWon, day: day ?? null, failure: error?.message };
}
