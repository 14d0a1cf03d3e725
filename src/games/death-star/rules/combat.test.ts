import { describe, expect, test } from "vitest";
import { quickChance } from "../../../engine/chance.ts";
import { range } from "../../../engine/lists.ts";
import { describe as inWords } from "../text/log.ts";
import { cue, edition, planted, plugged, position } from "./position.testkit.ts";

const asPupil = (pupil, ...others) => position({ seats: [pupil, ...others], pupil: 0 });
const combat = (rebel = { cards: ["Gold Key"] }) =>
  asPupil({ figure: "outer-16" }, { figure: "outer-17", ...rebel })
    .rolled(1)
    .move("outer-17");
const fight = (game, attack, defence) =>
  game.act(0, { type: "pick", move: attack }).act(1, { type: "pick", move: defence });

describe("the Pupil", () => {
  test("whoever has the most dark side points turns, is free at once, and keeps their cards", () => {
    const darkest = { dark: 5, detained: true, figure: "block-a", cards: ["Red Key"] };
    const game = position({ seats: [{ dark: 4 }, {}, darkest], cues: [cue("pupil")] }).roll(1);
    expect(game.state.pupil).toBe(2);
    expect(game.players[2]).toMatchObject({ detained: false, cards: ["Red Key"] });
  });

  test("a tie, even at zero with two players, is settled openly by chance", () => {
    const game = position({ count: 2, cues: [cue("pupil")] });
    game.rolls.push(0, 1);
    expect(game.act(0, { type: "roll" }).eventsOf("turned")).toMatchObject([{ tied: [1, 0], seat: 0 }]);
  });

  test("the new Pupil is asked to answer the call", () => {
    expect(
      position({ seats: [{ dark: 1 }], cues: [cue("pupil")] })
        .roll(1)
        .actions(0),
    ).toEqual([{ type: "answer" }]);
  });

  test("a Rebel who turns can no longer be chosen as a Rebel", () => {
    const game = position({ count: 4, pace: "race", seats: [{}, { dark: 1 }], cues: [cue("pupil")] });
    game.order(0, "for rival; miss 1 turn").runTo(1);
    expect(game.actions(0).map(({ seat }) => seat)).toEqual([2, 3]);
  });

  test("the Pupil keeps one direction through a Garbage Conduit", () => {
    const reach = asPupil({ figure: "outer-7" }).rolled(4).reach();
    expect([reach.includes("outer-24"), reach.includes("outer-20")]).toEqual([true, false]);
  });

  test("the Stormtrooper's face moves the Stormtrooper for the Pupil too", () => {
    const game = asPupil({}).roll("trooper");
    expect([game.state.trooper, game.players[0].figure]).toEqual(["outer-26", "docking"]);
  });

  test("an escort to an ordinary room takes a prisoner out of detention", () => {
    const game = asPupil({}, { figure: "block-a", detained: true }).order(1, "escort to repair");
    expect(game.players[1]).toMatchObject({ figure: "repair", detained: false });
  });

  test("a search finds the Pupil's explosive too, but asks for no replanting", () => {
    expect(
      asPupil({ planted: planted(1) })
        .order(1, "search tractor")
        .eventsOf("explosive-found"),
    ).toMatchObject([{ seat: 0, replant: false }]);
  });

  test.each([
    ["race", 0, 8000],
    ["race", 1, 0],
    ["classic", 0, 0],
  ])(
    "in a %s with seat %i as the Pupil, a slow turn of seat 0 winds the tape back %i ms",
    (pace, pupil, back) => {
      expect(position({ pace, pupil }).runTo(18_000).roll("trooper").state.zero).toBe(back);
    },
  );

  test("the Pupil never changes", () => {
    expect(position({ seats: [{ dark: 9 }], pupil: 1, cues: [cue("pupil")] }).roll(1).state.pupil).toBe(1);
  });

  test("the Pupil moves either way without turning round, and between levels with no key or alarm", () => {
    const reach = asPupil({ figure: "outer-15" }).rolled(2).reach();
    expect(reach).toEqual(["inner-7", "outer-13", "outer-17"]);
  });

  test("the Pupil walks into a block to fight, and is never arrested", () => {
    const game = asPupil({ figure: "outer-13" }, { figure: "block-a", detained: true })
      .rolled(1)
      .move("block-a");
    expect(game.eventsOf("duel-began")).toHaveLength(1);
    expect(game.order(1, "send trooper to block-a").players[0].detained).toBe(false);
  });

  test("the Pupil cannot plant, and their explosives stay", () => {
    const game = asPupil({ figure: "outer-17", planted: planted(1) })
      .rolled(1)
      .move("gravity");
    expect(game.players[0].planted).toEqual(planted(1));
  });

  test("the Pupil plays dark halves, and still draws Data Cards", () => {
    expect(asPupil({ figure: "outer-13" }).rolled(1).move("outer-14").eventsOf("force-drawn")[0].half).toBe(
      "dark",
    );
    expect(
      asPupil({ figure: "outer-15", ...plugged })
        .rolled(1)
        .move("outer-16").players[0].cards,
    ).toHaveLength(1);
  });

  test("a Rebel who lands on the Pupil takes a card, and there is no combat", () => {
    const seats = [{ figure: "outer-16" }, { figure: "outer-17", cards: ["Gold Key"] }];
    const game = position({ seats, pupil: 1 }).roll(1);
    expect([game.players[0].cards, game.eventsOf("duel-began")]).toEqual([["Gold Key"], []]);
  });

  test("an escort takes both, starts no combat, and in a block detains only the Rebel", () => {
    const game = asPupil({}, { planted: planted(2) }).order(0, "for leader; escort to block-b");
    expect(game.players.slice(0, 2)).toMatchObject([
      { figure: "block-b", detained: false },
      { figure: "block-b", detained: true },
    ]);
    expect(game.eventsOf("duel-began")).toEqual([]);
  });

  test("the Pupil wins when the planet falls", () => {
    const game = position({ pupil: 2, cues: [cue("destruction")] }).roll(1);
    expect(game.state.outcome).toEqual({ winners: [2], ending: "planet-destroyed" });
  });
});

describe("combat", () => {
  test.each([
    ["force", "dodge"],
    ["dodge", "blaster"],
    ["blaster", "force"],
  ])("%s beats %s", (strong, weak) => {
    expect(fight(combat(), strong, weak).eventsOf("duel-fought")[0].winner).toBe(0);
    expect(fight(combat(), weak, strong).eventsOf("duel-fought")[0].winner).toBe(1);
  });

  test("a Rebel who rolled early and is then beaten loses that roll with the turn", () => {
    const game = position({
      pace: "race",
      pupil: 0,
      seats: [{ figure: "outer-16" }, { figure: "outer-17" }],
    });
    fight(game.roll(1).roll(2, 1).move("outer-17"), "force", "dodge").runTo(2000);
    expect([game.players[1].figure, game.players[1].misses, game.waitingOn()]).toEqual(["outer-17", 0, [2]]);
  });

  test("a fighter who stalls is given a pick by chance", () => {
    const { rules, state } = combat();
    const picks = range(20).map((seed) => rules.defaultAction(state, 0, quickChance(seed)).move);
    expect(new Set(picks).size).toBe(3);
  });

  test.each(["inner-4", "block-a", "tower-1", "gantry-2-2", "panel"])(
    "a beaten Pupil can be sent to %s, and is not held there",
    (to) => {
      const game = fight(combat(), "force", "blaster").act(1, { type: "banish", to });
      expect(game.players[0]).toMatchObject({ figure: to, detained: false });
    },
  );

  test.each(["gantry-1-1", "barracks", "repair", "terminal-1"])(
    "a beaten Pupil cannot be sent to %s, where a piece is or no figure goes",
    (to) => {
      const game = fight(combat(), "force", "blaster");
      game.players[2].figure = "gantry-1-1";
      expect(game.refusal(1, { type: "banish", to })).toMatch(/empty space/);
    },
  );

  test("a card's move that lands the Pupil on a Rebel starts combat", () => {
    const game = asPupil({ figure: "outer-13" }, { figure: "outer-17" }).order(0, "move 4").move("outer-17");
    expect(game.eventsOf("duel-began")).toMatchObject([{ pupil: 0, rebel: 1 }]);
  });

  test("a jump onto a Rebel starts none", () => {
    const game = asPupil({}, { figure: "outer-22" }).order(0, "may go to any conduit").move("outer-22");
    expect(game.eventsOf("duel-began")).toEqual([]);
  });

  test("only a Pupil who wins uses the space, but either way the rest of their card follows", () => {
    const attack = () =>
      asPupil({ figure: "outer-15", ...plugged }, { figure: "outer-16" })
        .order(0, "move 1; gain 1 dark point")
        .move("outer-16");
    const won = fight(attack(), "force", "dodge");
    const lost = fight(attack(), "force", "blaster").act(1, { type: "banish", to: "outer-2" });
    expect(won.players[0]).toMatchObject({ cards: ["Red Key"], dark: 1 });
    expect(lost.players[0]).toMatchObject({ cards: [], dark: 1 });
  });

  test("a fight comes before the next player's move under the same order", () => {
    const game = asPupil({ figure: "outer-12" }, { figure: "outer-13" }).order(0, "for everyone; may move 1");
    expect(game.move("outer-13").waitingOn()).toEqual([0, 1]);
  });

  test("a draw is fought again", () => {
    expect(fight(combat(), "dodge", "dodge").waitingOn()).toEqual([0, 1]);
  });

  test("a beaten Rebel loses a card and misses a turn", () => {
    const game = fight(combat(), "force", "dodge");
    expect([game.players[0].cards, game.eventsOf("turn-missed").length, game.waitingOn()]).toEqual([
      ["Gold Key"],
      1,
      [2],
    ]);
  });

  test("a beaten Rebel with no cards still misses a turn for each loss, even in detention", () => {
    const game = fight(combat({ misses: 1, detained: true }), "force", "dodge");
    expect([game.players[1].misses, game.eventsOf("rolled")]).toEqual([1, []]);
  });

  test("a beaten Pupil gets no card from the space of the fight, and a winning one does", () => {
    const onForceSpace = () =>
      asPupil({ figure: "outer-13" }, { figure: "outer-14" }).rolled(1).move("outer-14");
    const beaten = fight(onForceSpace(), "force", "blaster").act(1, { type: "banish", to: "outer-1" });
    expect(beaten.eventsOf("force-drawn")).toEqual([]);
    expect(fight(onForceSpace(), "force", "dodge").eventsOf("force-drawn")).toHaveLength(1);
  });

  test("a winning Rebel sends the Pupil to any empty space, where nothing happens", () => {
    const game = fight(combat(), "force", "blaster");
    expect(game.refusal(1, { type: "banish", to: "docking" })).toMatch(/empty space/);
    game.act(1, { type: "banish", to: "outer-14" });
    expect(game.players[0]).toMatchObject({ figure: "outer-14", cards: [], misses: 0 });
    expect(game.eventsOf("force-drawn")).toEqual([]);
  });

  test("among several Rebels the Pupil chooses one to fight, and cannot just steal", () => {
    const rebel = { figure: "outer-17", cards: ["Gold Key"] };
    const game = asPupil({ figure: "outer-16" }, rebel, rebel).rolled(1).move("outer-17");
    expect(game.actions(0)).toEqual([1, 2].map((seat) => ({ type: "choose", seat })));
    expect(game.act(0, { type: "choose", seat: 2 }).waitingOn()).toEqual([0, 2]);
  });

  test("the first pick shows in no other view, and in no event or log", () => {
    const game = combat().act(1, { type: "pick", move: "blaster" });
    const seen = (viewer) => JSON.stringify(game.rules.view(game.state, viewer));
    const context = { pieces: edition.pieces, players: [{ name: "Ana" }, { name: "Ben" }] };
    expect([null, 0, 1, 2].map((viewer) => seen(viewer).includes("blaster"))).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect(game.eventsOf("picked")).toEqual([{ type: "picked", seat: 1 }]);
    expect(inWords(game.eventsOf("picked")[0], context)).toBe("Ben has picked a move.");
  });

  test("a fighter who leaves ends the combat", () => {
    const game = combat().act(0, { type: "pick", move: "force" });
    game.resign(1);
    expect([game.state.firstPick, game.waitingOn()]).toEqual([null, [2]]);
  });
});
