import { botPortrait } from "../engine/portraits.ts";
import type { ClubBox, ClubHistory, PastGame } from "../protocol/clubs.ts";
import type { Club, Result, ResultSeat } from "./club.ts";
import { findMember } from "./members.ts";
import { nightsOf } from "./nights.ts";
import { recordsOf } from "./records.ts";
import { rivalriesOf, standingsByGame, standingsOf } from "./standings.ts";
import type { ClubGame } from "./store.ts";

/** The results of these games, in the order in which they were played. */
export function resultsOf(games: ClubGame[]): Result[] {
  const inOrderAdded = games.toSorted((a, b) => a.addedAt - b.addedAt);
  return inOrderAdded.flatMap(({ result }) => result ?? []).sort((a, b) => a.finishedAt - b.finishedAt);
}

function playerIn(club: Club, seat: ResultSeat, index: number): Omit<PastGame["seats"][number], "hasWon"> {
  const nobody = { name: null, member: null, portrait: null, bot: null };
  switch (seat.kind) {
    case "bot":
      return { ...nobody, name: seat.name, portrait: botPortrait(seat.name, index), bot: seat.level };
    case "guest":
      return { ...nobody, name: seat.name };
    case "member": {
      const member = findMember(club, seat.member);
      return member ? { ...nobody, name: member.name, member: member.id, portrait: member.portrait } : nobody;
    }
  }
}

/** Two who have since been merged are listed at the first one's seat, as a winner if either won. */
function withEachMemberOnce(seats: PastGame["seats"]): PastGame["seats"] {
  return seats.flatMap((seat) => {
    const same = seat.member === null ? [seat] : seats.filter(({ member }) => member === seat.member);
    return same[0] === seat ? { ...seat, hasWon: same.some(({ hasWon }) => hasWon) } : [];
  });
}

function pastGame(club: Club, result: Result): PastGame {
  const { table, game, box, finishedAt, playTime, marks, winners } = result;
  const seats = result.seats.map((seat, index) => ({
    ...playerIn(club, seat, index),
    hasWon: winners.includes(index),
  }));
  return {
    table,
    game,
    box: box?.name ?? null,
    finishedAt,
    playTime,
    marks,
    seats: withEachMemberOnce(seats),
  };
}

/** The editions that were played, other than the built-in ones. The latest is first. */
function boxesOf(results: Result[]): ClubBox[] {
  const boxes = new Map<string, ClubBox>();
  for (const { game, box } of results.toReversed()) {
    if (box) boxes.set(box.edition, { game, ...box, played: (boxes.get(box.edition)?.played ?? 0) + 1 });
  }
  return [...boxes.values()];
}

/** All that is derived from a club's results. It holds no token, key or hash. Only the latest `listed` games are listed. */
export function historyOf(
  club: Club,
  results: Result[],
  listed = Infinity,
): Omit<ClubHistory, "you" | "link"> {
  return {
    name: club.name,
    members: club.members.map(({ id, name, portrait, keyHashes }) => ({
      id,
      name,
      portrait,
      hasDevice: keyHashes.length > 0,
    })),
    gamesPlayed: results.length,
    standings: standingsOf(club, results),
    byGame: standingsByGame(club, results),
    rivalries: rivalriesOf(club, results),
    records: recordsOf(club, results),
    nights: nightsOf(results.slice(-listed))
      .map((night) => night.map((result) => pastGame(club, result)))
      .reverse(),
    boxes: boxesOf(results),
  };
}
