import type { Club, Result, ResultSeat } from "./club.ts";
import { admit, findMember, memberIdOf } from "./members.ts";

const NOBODY = -1;

/**
 * Fits results from another copy of a club, such as a backup's, to this one. The two may have given one id to different
 * newcomers, so players are matched by name, and those whom this copy lacks become members.
 */
export function adoptResults(club: Club, other: Club, results: Result[]): { club: Club; results: Result[] } {
  const players = results.flatMap(({ seats }) =>
    seats.flatMap((seat) => (seat.kind === "member" ? (findMember(other, seat.member) ?? []) : [])),
  );
  const grown = admit(club, players);
  function adopt(seat: ResultSeat): ResultSeat {
    if (seat.kind !== "member") return seat;
    const player = findMember(other, seat.member);
    if (!player) return { kind: "member", member: NOBODY };
    const member = memberIdOf(grown, player);
    return member === undefined ? { kind: "guest", name: player.name } : { kind: "member", member };
  }
  return { club: grown, results: results.map((result) => ({ ...result, seats: result.seats.map(adopt) })) };
}
