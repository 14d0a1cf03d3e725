import { describe, expect, test } from "vitest";
import { readEditionFolder } from "../../editions/folder.ts";
import { conformance } from "../conformance.testkit.ts";
import { playWithFault } from "../matches.testkit.ts";
import { leaks } from "../secrecy.testkit.ts";
import { naboo } from "./index.ts";
import { SLOT_ACTIONS } from "./rules/pieces.ts";

// Naboo's only secret is the dice and scatter to come. Without `changeSecrets`, the suite checks that it has no other.
const kit = {
  game: naboo,
  tables: [
    { players: 2, options: { turnLimit: 40 } },
    { players: 4, options: { turnLimit: 15, teams: "shared", headStart: "naboo" } },
    { players: 4, options: { turnLimit: 40, teams: "split" } },
  ],
  components: ({ squares }) => {
    const captured = squares.filter((square) => square === null);
    return new Set(squares.filter((square) => square !== null)).size + captured.length;
  },
  kinds: () => [...SLOT_ACTIONS, "wall-missed", "big-hit", "tied", "fight-won", "zone-taken", "freed"],
  kindsIn: (event) => [event.type === "slot-hit" ? event.action : event.type],
  isContinuous: ({ type }) => type === "shoot",
};

describe("the built-in edition", () => conformance(kit));

describe("an edition of another shape", () =>
  conformance({
    ...kit,
    edition: readEditionFolder(`${import.meta.dirname}/edition/test-edition`),
    tables: [
      { players: 2, options: { turnLimit: 15, headStart: "federation" } },
      { players: 4, options: { turnLimit: 15, teams: "split" } },
    ],
    playthrough: "edition/test-edition/playthrough.txt",
  }));

describe("the suite catches a planted fault", () => {
  const quickKit = { ...kit, tables: [{ players: 2, options: { turnLimit: 15 } }] };

  /** Rules that also do `more(state, step)` when a figure is picked. */
  const onPicking = (more) => (rules) => ({
    apply(state, seat, action, step) {
      rules.apply(state, seat, action, step);
      if (action.type === "pick") more(state, step);
    },
  });
  const idled = { type: "idled", seat: 0, why: "passed" };

  test.each([
    [
      "a die to come, shown in an event",
      onPicking((_state, step) => step.emit({ ...idled, nextRoll: step.chance.fraction() })),
      "the event idled",
    ],
    [
      "a die to come, shown in a view",
      onPicking((state, step) => (state.phase = { ...state.phase, nextRoll: step.chance.fraction() })),
      "a view",
    ],
    [
      "an event for one seat only",
      onPicking((_state, step) => step.emitSecret(0, idled, idled)),
      "a secret in the event idled, which the kit does not change",
    ],
    [
      "a part of the state that spectators cannot see",
      (rules) => ({ view: (state, viewer) => rules.view(viewer === null ? { ...state, turns: 0 } : state) }),
      "a secret in the state, which the kit does not change",
    ],
  ])("%s", async (_, fault, leak) => {
    expect(leaks(kit, await playWithFault(quickKit, fault))).toEqual([leak]);
  });
});
