// How often Lord Vader repeats himself in a group's first three games: tsx bench/vader.js [groups] [seed]
import { range } from "../src/engine/lists.ts";
import { linesOfThreeGames } from "../src/games/death-star/vader/repeats.testkit.ts";

const groups = Number(process.argv[2] ?? 10);
const seed = process.argv[3] ?? "1";

async function measure(pace, players) {
  const played = [];
  for (const group of range(groups)) played.push(await linesOfThreeGames(pace, players, `${seed}/${group}`));
  const perGame = (test) => (played.flat(2).filter(test).length / groups / 3).toFixed(1);
  const repeats = (game) => {
    const spoken = played.flatMap((games) => games[game]).filter(({ text }) => text !== "");
    return `${((100 * spoken.filter(({ isRepeat }) => isRepeat).length) / spoken.length).toFixed(1)}%`;
  };
  return {
    pace,
    players,
    "lines a game": perGame(({ text }) => text !== ""),
    remarks: perGame(({ kind }) => kind === "remark"),
    "only flashed": perGame(({ text }) => text === ""),
    "first game": repeats(0),
    second: repeats(1),
    third: repeats(2),
  };
}

const rows = [];
for (const pace of ["relaxed", "race", "classic"])
  for (const players of [2, 4, 6]) rows.push(await measure(pace, players));
console.table(rows);
