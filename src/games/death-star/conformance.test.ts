import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readEditionFolder } from "../../editions/folder.ts";
import { conformance } from "../conformance.testkit.ts";
import { playWithFault } from "../matches.testkit.ts";
import { leaks } from "../secrecy.testkit.ts";
import { deathStar } from "./index.ts";
import { COMBAT_MOVES } from "./rules/state.ts";
import { CUE_KINDS } from "./tape/cue.ts";

const kit = {
  game: deathStar,
  tables: [
    { players: 2, options: { pace: "relaxed" } },
    { players: 3, options: { pace: "race" } },
    { players: 4, options: { pace: "relaxed" } },
    { players: 5, options: { pace: "race" } },
    { players: 6, options: { pace: "relaxed" } },
    { players: 2, options: { pace: "relaxed", headStart: [true, false], pupil: "bot" } },
  ],
  gamesEach: 1,
  components: ({ players, dataDeck, forceDeck }) => ({
    data: [...dataDeck, ...players.flatMap(({ cards }) => cards)].sort(),
    force: forceDeck.toSorted(),
    explosives: players.map(({ planted }) => planted.length),
  }),
  changeSecrets(state, viewer, chance) {
    state.dataDeck = chance.shuffled(state.dataDeck);
    state.forceDeck = chance.shuffled(state.forceDeck);
    // The last cue ends the game, so it stays last.
    const toCome = state.tape.slice(state.nextCue, -1);
    state.tape = state.tape.toSpliced(state.nextCue, toCome.length, ...chance.shuffled(toCome));
    if (state.firstPick !== null && state.choices[0].picked !== viewer) {
      state.firstPick = COMBAT_MOVES.find((move) => move !== state.firstPick);
    }
  },
  changeSecretChoice(action) {
    if (action.type !== "pick") return action;
    return { ...action, move: COMBAT_MOVES.find((move) => move !== action.move) };
  },
  disclosed(event) {
    if (event.type === "drew" || event.type === "force-drawn") return event.card;
    if (event.type === "card-played" && !event.held) return event.card;
    if (event.type === "aired" || event.type === "interrupted") return [event.kind, event.text, event.symbol];
    return event.type === "duel-fought" ? event.moves : undefined;
  },
  kinds: ({ dataCards, forceCards }) => [
    ...CUE_KINDS,
    ...[...dataCards, ...forceCards].map(({ name }) => name),
  ],
  kindsIn(event, { dataCards }) {
    if (event.type === "drew") {
      return dataCards.some(({ name, kind }) => name === event.card && kind === "key") ? [event.card] : [];
    }
    if (event.type === "card-played" || event.type === "force-drawn") return [event.card];
    return event.type === "aired" || event.type === "interrupted" ? [event.kind] : [];
  },
};

describe("the built-in edition", () => conformance(kit));

describe("an edition of another shape", () =>
  conformance({
    ...kit,
    edition: readEditionFolder(join(import.meta.dirname, "edition/test-edition")),
    tables: kit.tables.slice(0, -1),
    playthrough: "./edition/test-edition/playthrough.txt",
  }));

describe("the suite catches a planted fault", () => {
  /** Rules that add `extra(state, action)` to each event of one type. */
  const adding = (type, extra) => (rules) => ({
    apply(state, seat, action, step) {
      const emit = (event) =>
        step.emit(event.type === type ? { ...event, extra: extra(state, action) } : event);
      rules.apply(state, seat, action, { chance: step.chance, now: step.now, emit });
    },
  });

  test.each([
    ["a fighter's pick, told as it is made", "picked", (_state, action) => action.move],
    ["the order of the Data Cards, told with a roll", "rolled", ({ dataDeck }) => dataDeck.join()],
  ])("%s", async (_, type, extra) => {
    const crowded = { ...kit, tables: [{ players: 4, options: { pace: "relaxed" } }] };
    const match = await playWithFault(crowded, adding(type, extra), type);
    expect(leaks(kit, match)).toEqual([`the event ${type}`]);
  });
});
