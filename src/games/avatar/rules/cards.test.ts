import { describe, expect, test } from "vitest";
import { facing, place, position } from "./position.testkit.ts";

/** Plays one card from purple-1, which holds `tokens`, and takes the steps that it asks for. */
function after(effect, tokens, given = {}, ...steps) {
  return facing(tokens, { hand: [effect], ...given }).play(`play ${effect}`, ...steps);
}

describe("playing cards", () => {
  test("a card's cost goes back to the pool, and a card beyond the player's means is refused", () => {
    const game = after("second die", 0, { pool: 10 });
    expect([game.me.woodsprites, game.state.pool]).toEqual([2, 11]);
    const poor = facing(0, { hand: ["second die"], woodsprites: 0 });
    expect(poor.refusal("play second die")).toMatch(/costs 1 Woodsprite, and you have 0/);
  });

  test("a card's cost is paid before its effect is judged, so it can refill an empty pool", () => {
    const game = facing(0, { hand: ["gain 3 woodsprites"], pool: 0 });
    expect(game.labels()).toContain("Play Card 0 for 1 Woodsprite");
    game.play("play gain 3 woodsprites");
    expect(game.step.events).toContainEqual({ type: "woodsprites-drawn", seat: 0, amount: 1 });
    expect([game.me.woodsprites, game.state.pool]).toEqual([3, 0]);
  });

  test("a free card finds an empty pool empty, and is refused", () => {
    const game = facing(0, { hand: ["gain 2 woodsprites"], pool: 0 });
    game.rules.pieces.cards[0].cost = 0;
    expect(game.refusal("play gain 2 woodsprites")).toMatch(/pool is empty/);
  });

  test("a card is judged by the effect that follows its conditions and its second die", () => {
    const card = "if trailing then second die then battle";
    const refusal = (tokens, points) => facing(tokens, { hand: [card], points }).refusal(`play ${card}`);
    expect(refusal(1, [1, 0])).toMatch(/nobody has more points/);
    expect(refusal(0, [0, 1])).toMatch(/no RDA on your space/);
    expect(refusal(1, [0, 1])).toBeUndefined();
  });

  test("playing a card counts towards an Avatar card before its effects happen", () => {
    const game = facing(2, { hand: ["go home"], challenges: ["play 2 cards and stand with 2 rda"] });
    game.me.deeds.cardsPlayed = 1;
    game.play("play go home");
    expect([game.me.points > 0, game.me.place]).toEqual([true, place("hometree")]);
  });

  test("a card must be in the hand", () => {
    expect(facing(0, { powers: ["power bow"] }).refusal("play power bow")).toMatch(/not in your hand/);
  });

  test("a Power stays in play and works at once, and an Assist is discarded", () => {
    const game = facing(1, { hand: ["power bow", "second die"], rolls: ["bow", "wing"] });
    game.play("play power bow", "play second die", "battle");
    expect(game.me).toMatchObject({ powers: [0], points: 1 });
    expect(game.state.discards).toEqual([1]);
  });

  test("any number of cards may go before and between the steps, on Hometree too", () => {
    const game = position({ hand: ["power bow", "power wing", "power claw"] });
    game.play("play power bow", "roll-invasion", "play power wing", "move hometree", "play power claw");
    expect(game.me.powers).toEqual([0, 1, 2]);
  });

  test("a second copy of a Power is legal, with a warning", () => {
    const game = facing(0, { hand: ["power bow"], powers: ["power bow"] });
    expect(game.labels()).toContain("Play Card 0 for 1 Woodsprite (you already have this Power)");
  });

  test("what an Assist gains can be used at once", () => {
    const game = facing(0, { hand: ["gain 2 woodsprites", "power bow"], woodsprites: 1 });
    expect(game.play("play gain 2 woodsprites", "play power bow").me.powers).toEqual([1]);
  });

  test.each([
    ["battle", /no RDA on your space/],
    ["second die then battle", /no RDA on your space/],
    ["defeat 1 in territory", /no RDA in reach/],
    ["lure 1 from anywhere", /no RDA in reach/],
    ["drive 1 anywhere", /no RDA in reach/],
    ["if 2 rda here then second die", /needs 2 RDA/],
    ["if trailing then second die", /nobody has more points/],
    ["defeat 1 in blue", /no RDA in reach/],
    ["if in blue then second die", /not in its territory/],
    ["if on hometree then second die", /not on Hometree/],
    ["if 2 destruction pieces then second die", /not hurt enough/],
  ])("an Assist that could not start is refused: %s", (effect, reason) => {
    expect(facing(0, { hand: [effect] }).refusal(`play ${effect}`)).toMatch(reason);
  });

  test("a card that battles with the second die can be played by someone who holds that die", () => {
    expect(after("second die then battle", 1, { secondDie: true }).labels()).toEqual([
      "Battle the RDA with two dice",
    ]);
  });

  test("Woodsprites drawn as the action cannot be spent until the next turn", () => {
    const game = position({ phase: "action", hand: ["power bow"], woodsprites: 1 }).play("draw-woodsprites");
    expect(game.refusal("play power bow", 0)).toBe("It is not your turn.");
  });

  test("a card before the invasion roll can save the Tree", () => {
    const brink = { destruction: 5, rda: { "blue-1": 3 }, rolls: ["blue-1"], hand: ["remove 1 anywhere"] };
    expect(position(brink).play("roll-invasion").state.outcome.ending).toBe("tree-destroyed");
    expect(position(brink).play("play remove 1 anywhere", "roll-invasion").state.outcome).toBeNull();
  });

  test("Powers in play stay out of a reshuffle, and a hand has no limit", () => {
    const game = facing(0, {
      hand: Array(12).fill("battle"),
      powers: ["power bow"],
      deck: [],
      discards: [0, 0],
    });
    expect(game.play("draw-card").state.deck).toEqual([0]);
    expect(game.me).toMatchObject({ powers: [1], handSize: 14 });
  });

  test("others see a player's Woodsprites, Powers, discards and number of cards, but not the cards", () => {
    const game = after("second die", 0, { powers: ["power bow"] });
    const view = game.rules.view(game.state, null);
    expect(view.warriors[0]).toMatchObject({ woodsprites: 2, powers: [1], handSize: 1 });
    expect([view.discards, view.hand, view.hands, view.deck]).toEqual([[0], [], undefined, undefined]);
  });

  test("a card can name the territory that it acts in", () => {
    const rda = { "blue-1": 2, "green-1": 2 };
    expect(after("if in purple then defeat 2 in blue", 1, { rda }).me.points).toBe(2);
    const flight = after("go to green", 0);
    expect(flight.refusal("choose blue-1")).toMatch(/cannot be used on that space/);
    expect(flight.play("choose green-2").me.place).toBe(place("green-2"));
  });

  test("a card must be finished before anything else", () => {
    const game = after("remove 1 anywhere", 1, { rda: { "blue-1": 1 } });
    expect(game.refusal("draw-card")).toMatch(/choose a space/);
    expect(game.refusal("choose green-1")).toMatch(/cannot be used on that space/);
  });

  test("a later effect that cannot happen is skipped, and a failed condition ends the card", () => {
    expect(after("gain 1 woodsprite then battle then gain 1 woodsprite", 0).me.woodsprites).toBe(4);
    expect(after("gain 1 woodsprite then if trailing then gain 1 woodsprite", 0).me.woodsprites).toBe(3);
  });

  test("a card stops when the game is won", () => {
    const game = after("defeat 1 here then place 1 here", 1, { points: [7] });
    expect([game.state.outcome.ending, game.rdaOn("purple-1")]).toEqual(["points", 0]);
  });
});

describe("effects", () => {
  test("defeating scores, and removing does not", () => {
    expect(after("defeat 2 here", 3).me.points).toBe(2);
    const game = after("remove 1 here", 2);
    expect([game.me.points, game.rdaOn("purple-1")]).toEqual([0, 1]);
  });

  test("a battle from a card waits for the player's roll, and is not the turn's action", () => {
    const game = after("battle", 2, { rolls: ["explosion", "explosion"] });
    expect(game.labels()).toEqual(["Battle the RDA"]);
    expect(game.play("battle", "battle").me.points).toBe(2);
  });

  test("the second die serves one battle, and is lost at the end of the turn", () => {
    const rolls = ["explosion", "wing", "explosion", "explosion"];
    expect(after("second die then battle", 3, { rolls }, "battle", "battle").me.points).toBe(2);
    expect(after("second die", 0, {}, "draw-card").state.secondDie).toBe(false);
  });

  test("going anywhere crosses territories without using the move", () => {
    const game = after("go anywhere", 0, { phase: "movement" }, "choose green-1", "move green-2");
    expect(game.me.place).toBe(place("green-2"));
  });

  test("lured tokens arrive one at a time, and can overflow", () => {
    const game = after("lure 2 from anywhere", 3, { rda: { "blue-1": 3 } });
    expect([game.rdaOn("blue-1"), game.rdaOn("purple-1"), game.state.destruction]).toEqual([1, 1, 1]);
  });

  test("a leader may drive tokens together to bring the Tree down", () => {
    const given = { points: [3, 2], destruction: 5, rda: { "blue-1": 2 } };
    const game = after("drive 2 anywhere", 2, given, "choose blue-1");
    expect(game.state.outcome).toEqual({ winners: [0], ending: "tree-destroyed" });
  });

  test("reinforcements join the tallest stack, and the player breaks a tie", () => {
    expect(after("reinforce 1", 1, { rda: { "blue-1": 2 } }).rdaOn("blue-1")).toBe(3);
    expect(after("reinforce 1", 2, { rda: { "blue-1": 2 } }).labels()).toHaveLength(2);
  });

  test("an invasion from a card does not stand in for the turn's own", () => {
    const game = after("invade 2", 0, { phase: "invasion", rolls: ["blue-1", "blue-1"] }, "roll-invasion");
    expect([game.rdaOn("blue-1"), game.state.phase]).toEqual([2, "invasion"]);
  });

  test("a card cannot draw itself", () => {
    const game = after("place 1 here then draw 1 card", 0, { deck: [] });
    expect([game.state.hands[0], game.state.discards]).toEqual([[1], [0]]);
  });
});
