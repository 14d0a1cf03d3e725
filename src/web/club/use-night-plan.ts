import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { host } from "#host/host.ts";
import { at, range } from "../../engine/lists.ts";
import type { ClubMember } from "../../protocol/clubs.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { tokenIn } from "../../protocol/roles.ts";
import { api } from "../api.ts";
import { recallClub } from "./remembered-clubs.ts";
import type { OpenClub } from "./use-club.ts";

export interface NightChoice {
  game: string;
  /** The built-in one, if left out. */
  edition?: string;
}

interface PlannedMember extends ClubMember {
  isComing: boolean;
  /** They play on the host's device. */
  isHere: boolean;
}

interface NightPlan {
  game: CatalogueEntry;
  edition: string | undefined;
  choose: (choice: NightChoice) => void;
  members: PlannedMember[];
  change: (id: number, change: Partial<PlannedMember>) => void;
  seats: number;
  hasRoom: boolean;
  isBusy: boolean;
  open: () => void;
}

/** Those of the last game are expected again, each on the device that is known as theirs. */
function usualPlan({ id, members, nights }: OpenClub): PlannedMember[] {
  const last = nights[0]?.at(-1);
  const keys = recallClub(id)?.keys ?? [];
  return members.map((member) => ({
    ...member,
    isComing: last?.seats.some((seat) => seat.member === member.id) ?? true,
    isHere: !host.hasServer || !member.hasDevice || keys.some((held) => held.member === member.id),
  }));
}

export function useNightPlan(club: OpenClub, first: NightChoice | undefined): NightPlan {
  const [, navigate] = useLocation();
  const [choice, choose] = useState<Partial<NightChoice>>(first ?? { game: club.nights[0]?.at(-1)?.game });
  const [members, setMembers] = useState(() => usualPlan(club));
  const game = club.games.find(({ id }) => id === choice.game) ?? at(club.games, 0);
  const seats = Math.max(...game.playerCounts);
  const coming = members.filter(({ isComing }) => isComing);

  async function openTable(): Promise<void> {
    const table = await api.createTable({
      game: game.id,
      edition: choice.edition,
      club: club.token,
      seats: range(seats).map((seat) => ({ name: coming[seat]?.name })),
      lobby: true,
    });
    const own = table.seats.flatMap((seat, index) => (seat && coming[index]?.isHere ? seat.token : []));
    navigate(`/table/${table.id}`, { state: { tokens: [tokenIn(table.links.host), ...own] } });
  }

  const { isPending, mutate } = useMutation({ mutationFn: openTable });
  return {
    game,
    edition: choice.edition,
    choose,
    members,
    change: (id, change) =>
      setMembers(members.map((each) => (each.id === id ? { ...each, ...change } : each))),
    seats,
    hasRoom: coming.length <= seats,
    isBusy: isPending,
    open: () => mutate(),
  };
}
