import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import type { TableClub } from "../../protocol/clubs.ts";
import { isKind } from "../../protocol/roles.ts";
import { api } from "../api.ts";
import { tokensOfKind } from "../connection/tokens.ts";
import type { DeviceSeats } from "../table/device-seats.ts";
import { recallClub, rememberClub, rememberKey } from "./remembered-clubs.ts";

/** The invitations that have been answered with a key. Someone who then leaves the night is not seated again. */
const answered = new Set<string>();

/** An invitation alone does not open a table's club. */
export function clubTokenOf({ bestToken, tokens }: DeviceSeats): string | undefined {
  return bestToken && !isKind(bestToken, "invite") ? bestToken : tokensOfKind(tokens, "screen")[0];
}

/** The table's club, if it has one that this device may see. */
export function useTableClub(device: DeviceSeats): { club: TableClub | undefined; isLoading: boolean } {
  const { id, frame } = device;
  const token = clubTokenOf(device);
  const { data, isLoading } = useQuery({
    // Seats are settled as the game starts.
    queryKey: ["club", frame.table.club, "table", id, frame.status === "waiting"],
    queryFn: () => api.tableClub(id, token),
    enabled: frame.table.club !== undefined && token !== undefined,
    placeholderData: (previous) => previous,
  });
  return { club: data, isLoading };
}

/** A guest's device that the club knows takes its members' places. If that fails, it is asked for a name as usual. */
export function useOwnPlaces({ id, frame, tokens, changeTokens }: DeviceSeats): void {
  const { club, next } = frame.table;
  const invite = next === null && tokens.every((token) => isKind(token, "invite")) ? tokens[0] : undefined;
  const takePlaces = useEffectEvent(async () => {
    const keys = recallClub(club)?.keys ?? [];
    const command = { type: "take-place", mayJoin: keys.length === 1 } as const;
    const answers = await Promise.allSettled(keys.map(({ key }) => api.tableClubCommand(id, key, command)));
    const given = answers.flatMap((answer) =>
      answer.status === "fulfilled" ? (answer.value.token ?? []) : [],
    );
    if (given.length > 0) changeTokens((held) => [...held, ...given]);
  });
  useEffect(() => {
    if (club === undefined || invite === undefined || answered.has(invite)) return;
    answered.add(invite);
    void takePlaces();
  }, [club, invite]);
}

/**
 * Once the game has started, this device asks for its players' keys, since any that it holds may have been stopped. If
 * that fails, it asks again at the next game.
 */
export function useEnrolment({ id, frame, seats }: DeviceSeats, club: TableClub | undefined): void {
  const enrol = useEffectEvent(async () => {
    if (!club) return;
    for (const { token } of frame.status === "waiting" ? [] : seats) {
      const { member, token: key } = await api.tableClubCommand(id, token, { type: "enrol" });
      if (member !== undefined && key !== undefined) rememberKey(club.id, member, key);
    }
    if (recallClub(club.id)) rememberClub(club.id, { name: club.name, table: id });
  });
  const [clubId, heldSeats] = [club?.id, seats.length];
  useEffect(() => {
    enrol().catch(() => undefined);
  }, [clubId, frame.status, heldSeats]);
}
