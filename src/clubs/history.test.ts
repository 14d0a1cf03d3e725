import { expect, test } from "vitest";
import { range } from "../engine/lists.ts";
import { adoptResults } from "./adopt.ts";
import { historyOf } from "./history.ts";
import { admit, mergeMembers, removeMember, renameMember } from "./members.ts";
import { lastWinners } from "./standings.ts";

const HOUR = 3_600_000;
const person = (name) => ({ name, portrait: "fox" });
const clubOf = (...names) => admit({ name: "Friday", members: [], nextMemberId: 0 }, names.map(person));
const CLUB = clubOf("A", "B", "C", "D");

/** In "Ab", members A and B played, and A, the capital, won. Games are an hour apart, and "|" is a day without one. */
function results(notation, game = "avatar") {
  let finishedAt = 0;
  return notation.split(" ").flatMap((word, index) => {
    finishedAt += word === "|" ? 24 * HOUR : HOUR;
    if (word === "|") return [];
    const seats = [...word.toUpperCase()].map((letter) => ({
      kind: "member",
      member: "ABCD".indexOf(letter),
    }));
    const winners = range(word.length).filter((seat) => /[A-Z]/.test(word[seat]));
    return { table: `${game} ${index}`, game, box: null, finishedAt, playTime: 0, seats, winners, marks: [] };
  });
}

const scores = (standings) =>
  standings.map(({ member, wins, played }) => `${"ABCD"[member]} ${wins}/${played}`);

test("standings go by wins, then by fewest games, overall and for each game", () => {
  const { standings, byGame } = historyOf(CLUB, [...results("Ab aBc"), ...results("ac Ab aB bc", "naboo")]);
  expect(scores(standings)).toEqual(["A 2/5", "B 2/5", "C 0/3", "D 0/0"]);
  expect(byGame.map((each) => [each.game, ...scores(each.standings)])).toEqual([
    ["avatar", "A 1/2", "B 1/2", "C 0/1"],
    ["naboo", "A 1/3", "B 1/3", "C 0/2"],
  ]);
  expect(scores(historyOf(CLUB, results("Ac aC Ba")).standings)).toEqual([
    "B 1/1",
    "C 1/2",
    "A 1/3",
    "D 0/0",
  ]);
});

test.each([
  ["Ab Ab aB Ab", 1, 2],
  ["Ab Bc Ab", 2, 2],
  ["AB ab", 0, 1],
])("after %s, A's streak is %i and their best %i", (played, streak, bestStreak) => {
  const standing = historyOf(CLUB, results(played)).standings.find(({ member }) => member === 0);
  expect(standing).toMatchObject({ streak, bestStreak });
});

test("head to head, a game that both won or both lost is neither's", () => {
  const { rivalries } = historyOf(CLUB, results("Ab Ab aB ABc abC"));
  expect(rivalries.slice(0, 2)).toEqual([
    { member: 0, rival: 1, played: 5, wins: 2, losses: 1 },
    { member: 1, rival: 0, played: 5, wins: 1, losses: 2 },
  ]);
});

test("nights are split by long gaps, and records name who set them and when", () => {
  const played = results("Ab Ab | Ab aB aB bC");
  played[3].playTime = 90_000;
  const { nights, records } = historyOf(CLUB, played);
  expect(nights.map(({ length }) => length)).toEqual([4, 2]);
  expect(records).toEqual([
    { kind: "longest-streak", value: 3, members: [0] },
    { kind: "best-night", value: 2, members: [0], at: HOUR },
    { kind: "fullest-night", value: 4, members: [], at: 27 * HOUR },
    { kind: "longest-game", value: 90_000, members: [], game: "avatar", at: 28 * HOUR },
  ]);
  expect([historyOf(CLUB, []).records, historyOf(CLUB, results("Ab")).records]).toEqual([[], []]);
});

test("only the latest games are listed, and all of them count", () => {
  const { nights, standings } = historyOf(CLUB, results("Ab Ab Ab"), 2);
  expect([nights.flat().length, standings[0].wins]).toEqual([2, 3]);
});

test("merged members' games add up, and one that both played counts once", () => {
  const merged = mergeMembers(mergeMembers(CLUB, 2, 1), 1, 0);
  const { standings, rivalries } = historyOf(merged, results("Ad Cd aBd bD"));
  expect(scores(standings)).toEqual(["A 3/4", "D 1/4"]);
  expect(rivalries).toHaveLength(2);
  expect(mergeMembers(merged, 1, 0)).toBe(merged);
});

test("a past game lists two who have been merged once, as a winner if either won", () => {
  const { nights } = historyOf(removeMember(removeMember(mergeMembers(CLUB, 2, 0), 1), 3), results("abCd"));
  expect(nights[0][0].seats.map(({ name, hasWon }) => [name, hasWon])).toEqual([
    ["A", true],
    [null, false],
    [null, false],
  ]);
});

test("a removed member's name is gone, and a newcomer of that name starts afresh", () => {
  const club = admit(removeMember(CLUB, 3), [person("D")]);
  const { nights, standings } = historyOf(club, results("aD"));
  expect(nights[0][0].seats.map(({ name }) => name)).toEqual(["A", null]);
  expect(standings.filter(({ played }) => played > 0)).toMatchObject([{ member: 0, wins: 0 }]);
});

test("names that differ only in case or spacing are one member's", () => {
  expect(clubOf("Ann Lee", "annlee", "Ben").members).toHaveLength(2);
  expect(() => renameMember(CLUB, 0, " b")).toThrow("already has a member called B");
  expect(() => renameMember(CLUB, 0, "\u200b")).toThrow("can be seen");
});

test("the last winners are those of the same game, or else of any", () => {
  const played = [...results("Ab"), ...results("aBC", "naboo")];
  expect([lastWinners(CLUB, played, "avatar"), lastWinners(CLUB, played, "other")]).toEqual([[0], [1, 2]]);
});

test("another copy's results go to the members of the same names", () => {
  const adopted = adoptResults(clubOf("A", "Ben"), clubOf("A", "Cy"), results("aB"));
  expect(historyOf(adopted.club, adopted.results).nights[0][0].seats).toMatchObject([
    { name: "A", member: 0 },
    { name: "Cy", member: 2, hasWon: true },
  ]);
});
