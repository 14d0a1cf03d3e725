import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { range } from "../../engine/lists.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { tokenIn } from "../../protocol/roles.ts";
import { api } from "../api.ts";
import { recallName } from "../remembered.ts";
import * as common from "../text/common.ts";

/** Against bots at once; or a lobby, with bots or with open seats. */
export type NewTableKind = "bots" | "set-up" | "friends";

export function useNewTable(
  game: CatalogueEntry,
  /** Answers the id of the edition to play, if not the built-in one. */
  findEdition?: () => Promise<string>,
): { isBusy: boolean; create: (kind: NewTableKind) => void } {
  const [, navigate] = useLocation();

  async function createTable(kind: NewTableKind): Promise<void> {
    const withFriends = kind === "friends";
    const players = withFriends ? Math.max(...game.playerCounts) : game.suggestedPlayers;
    const others = range(players - 1).map(() => (withFriends ? {} : { bot: "medium" as const }));
    const { id, seats, links } = await api.createTable({
      game: game.id,
      edition: await findEdition?.(),
      seats: [{ name: recallName() ?? common.defaultPlayerName(0) }, ...others],
      lobby: kind !== "bots",
    });
    const tokens = [tokenIn(links.host), ...seats.flatMap((seat) => seat?.token ?? [])];
    navigate(`/table/${id}`, { state: { tokens } });
  }

  const { isPending, mutate } = useMutation({ mutationFn: createTable });
  return { isBusy: isPending, create: mutate };
}
