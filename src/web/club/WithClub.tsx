import { type ReactNode, useMemo } from "react";
import { LIMITS } from "../../protocol/limits.ts";
import { type ClubMemory, ClubMemoryContext } from "../../widgets/club-memory.ts";
import { api } from "../api.ts";
import type { DeviceSeats } from "../table/device-seats.ts";
import { clubTokenOf, useEnrolment, useOwnPlaces, useTableClub } from "./use-table-club.ts";

/** Keeps this device in touch with the table's club, and tells the game's screen what the club remembers. */
export function WithClub({ device, children }: { device: DeviceSeats; children: ReactNode }): ReactNode {
  const { club } = useTableClub(device);
  useOwnPlaces(device);
  useEnrolment(device, club);
  const [id, token] = [device.id, clubTokenOf(device)];
  const memory = useMemo((): ClubMemory | null => {
    if (!club) return null;
    // A line that is not noted may be heard again, which is no reason to trouble anyone.
    const hear = (lines: string[]): void => {
      const command = { type: "heard" as const, lines: lines.slice(-LIMITS.heardLinesAtOnce) };
      api.tableClubCommand(id, token, command).catch(() => undefined);
    };
    return { lastWinners: club.lastWinners, heard: club.heard, hear };
  }, [club, id, token]);
  return <ClubMemoryContext value={memory}>{children}</ClubMemoryContext>;
}
