import { useState } from "react";
import { useLocation } from "wouter";
import { range } from "../../engine/lists.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { tokenIn } from "../../protocol/roles.ts";
import { api } from "../api.ts";
import { recallName } from "../remembered.ts";
import { toastOnFailure } from "../parts/toast.ts";

/** Against bots at once; or a lobby, with bots or with open seats. */
export type NewTableKind = "bots" | "set-up" | "friends";

export function useNewTable(
  game: CatalogueEntry,
  edition?: string,
): { isBusy: boolean; create: (kind: NewTableKind) => void } {
  const [, navigate] = useLocation();
  const [isBusy, setBusy] = useState(false);

  async function createTable(kind: NewTableKind): Promise<void> {
    const withFriends = kind === "friends";
    const players = withFriends ? Math.max(...game.playerCounts) : game.suggestedPlayers;
    const others = range(players - 1).map(() => (withFriends ? {} : { bot: "medium" as const }));
    const { id, seats, links } = await api.createTable({
      game: game.id,
      edition,
      seats: [{ name: recallName() ?? "Player 1" }, ...others],
      lobby: kind !== "bots",
    });
    const tokens = [tokenIn(links.host), ...seats.flatMap((seat) => seat?.token ?? [])];
    navigate(`/table/${id}`, { state: { tokens } });
  }

  return {
    isBusy,
    create(kind) {
      setBusy(true);
      toastOnFailure(createTable(kind).finally(() => setBusy(false)));
    },
  };
}
