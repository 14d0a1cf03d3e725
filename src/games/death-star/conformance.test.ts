import { join } from "node:path";
import { describe } from "vitest";
import { readEditionFolder } from "../../editions/folder.ts";
import { conformance } from "../conformance.testkit.ts";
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
    state.tape = chance.shuffled(state.tape);
    if (state.firstPick !== null && state.choices[0].picked !== viewer) {
      state.firstPick = COMBAT_MOVES.find((move) => move !== state.firstPick);
    }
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
  playthrough: "./playthrough.txt",
};

describe("the built-in edition", () => conformance(kit));

describe("an edition of another shape", () =>
  conformance({
    ...kit,
    edition: readEditionFolder(join(import.meta.dirname, "test-edition")),
    tables: kit.tables.slice(0, -1),
    playthrough: "./test-edition/playthrough.txt",
  }));
