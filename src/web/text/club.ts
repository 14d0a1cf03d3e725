// What a player reads about clubs, on a club's page and at its tables.
import { allOf, count } from "../../engine/words.ts";
import type { ClubRecord, Mark } from "../../protocol/clubs.ts";

const DAY = new Intl.DateTimeFormat("en-GB", {
  weekday: "long",
  day: "numeric",
  month: "long",
  year: "numeric",
});
const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const WEEKDAY = new Intl.DateTimeFormat("en-GB", { weekday: "long" });
const MINUTE = 60_000;

export const cannotOpen = "This club cannot be opened";
export const needsLink = "This device does not know the club. Ask its host for your link.";
export const phoneForgotten =
  "The club no longer knows this phone. Your place may have moved to a new phone, or the club may have been deleted. Ask its host for your link.";

export const keepAsClub = "Keep us as a club";
export const keepHelp = "A club keeps the score from night to night, with no accounts.";
export const clubName = "Club name";
export const openClub = "Open the club";
export const defaultName = (now: Date): string => `${WEEKDAY.format(now)} club`;
export const countFor = (club: string): string => `Count for ${club}`;
export const countsFor = (club: string): string => `This night counts for ${club}.`;

export const tonight = "Tonight";
export const startNight = "Start a night";
export const goToTable = "Go to the table";
export const waitingForNight =
  "Keep this page open. When the host starts a night, it takes you to your place.";
export const tableIsOpen = (title: string): string => `The club is at a table of ${title}.`;
export const welcomeHost = "Welcome back";
export const welcome = (name: string): string => `Welcome, ${name}`;
export const game = "Game";
export const box = "Box";
export const builtInBox = "Built-in";
export const whoIsHere = "Who is here?";
export const newcomersHelp = "Anyone new joins in the lobby.";
export const openTable = "Open the table";
export const onThisDevice = "This device";
export const onOwnPhone = "Their phone";
export const wherePlays = (name: string): string => `Where ${name} plays`;
export const tooMany = (title: string, most: number): string => `${title} seats at most ${most}.`;

export function tally(members: number, games: number): string {
  return `${count(members, "member")}, ${count(games, "game")} played`;
}

export const standings = "Standings";
export const allGames = "All games";
export const standingsOf = "Standings of";
export const member = "Member";
export const wins = "Wins";
export const played = "Played";
export const streak = "Streak";
export const streakHelp = "A streak is the wins in a row up to now.";
export const noMembers = "Nobody has played yet. Start a night, and whoever sits down becomes a member.";

export const headToHead = "Head to head";
export const headToHeadOf = "Head to head of";
export const noRivals = "No games against another member yet.";

export function rivalry(name: string, wins: number, rival: string, losses: number, games: number): string {
  return `${name} ${wins}, ${rival} ${losses}, in ${count(games, "game")} together`;
}

export const score = (wins: number, losses: number): string => `${wins} – ${losses}`;
export const together = (games: number): string => `${count(games, "game")} together`;

export const records = "Records";
export const RECORD_NAMES: Record<ClubRecord["kind"], string> = {
  "longest-streak": "Longest streak",
  "best-night": "Best night",
  "fullest-night": "Fullest night",
  "longest-game": "Longest game",
};

export function recordValue({ kind, value }: ClubRecord): string {
  if (kind === "longest-game") return count(Math.round(value / MINUTE), "minute");
  return count(value, kind === "fullest-night" ? "game" : "win");
}

/** `holders` are members' names, or a game's title. */
export function recordHolders(holders: string[], at: number | undefined): string {
  return [allOf(holders), at === undefined ? "" : DATE.format(at)].filter(Boolean).join(", ");
}

export const pastNights = "Past nights";
export const earlierNights = "Show earlier nights";
export const formerMember = "A former member";
export const nightOf = (time: number): string => DAY.format(time);
export const replayOf = (title: string, number: number): string => `Replay game ${number}, ${title}`;
export const backToClub = "Back to the club";
export const winner = "Winner";
export const MARK_NAMES: Record<Mark, string> = {
  bots: "Bots",
  "house-rules": "House rules",
  hints: "Hints",
  seed: "Chosen seed",
};

export const boxes = "Boxes";
export const playAgain = "Play again";
export const playBoxAgain = (name: string): string => `Play again with ${name}`;
export const boxPlayed = (title: string, games: number): string => `${title}, ${count(games, "game")}`;

export const manage = "Manage the club";
export const members = "Members";
export const memberName = "Name";
export const editMember = (name: string): string => `Edit ${name}`;
export const newPhone = "Give to a new phone";
export const newPhoneQuestion = (name: string): string =>
  `Move ${name} to a new phone? The old phone loses the club now, and its seat when the new one arrives.`;
export const memberLink = "Member's link";
export const scanToBecome = (name: string): string => `The phone that opens this becomes ${name}.`;
export const linkIsLocal =
  "For now, links work on this computer only. Start a night, and let phones join from its lobby.";
export const mergeInto = "Merge into";
export const chooseMember = "Choose…";
export const merge = "Merge";
export const mergeQuestion = (name: string, into: string): string =>
  `Count all of ${name}'s games for ${into}? This cannot be undone.`;
export const playedTogether = (name: string, into: string, games: number): string =>
  `${name} and ${into} have played ${count(games, "game")} together, so they are probably two people. Merge only two names of one person.`;
export const remove = "Remove from the club";
export const removeQuestion = (name: string): string => `Remove ${name}, with their place in the standings?`;
export const hostLink = "Host's link";
export const hostLinkHelp =
  "Whoever has this link can manage the club. Keep a copy: there is no other way in.";
export const replaceLink = "Replace the link";
export const replaceQuestion = "Stop the old link working? Members' phones are not affected.";
export const replaceAndForgetQuestion = "Stop the old link working, and forget every member's phone?";
export const forgetPhones = "Also forget every phone";
export const forgetPhonesHelp =
  "Tick this if someone else has had the link. Each member then needs a new link of their own.";
export const phonesForgotten = "The club has a new link, and knows no phones.";
export const linkReplaced = "The club has a new link.";
export const exportClub = "Export the club";
export const deleteClub = "Delete the club";
export const deleteQuestion = "Delete the club and all its results, for everyone?";
