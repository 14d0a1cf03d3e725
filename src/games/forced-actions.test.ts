import { describe, expect, test } from "vitest";
import { position as avatar } from "./avatar/rules/position.testkit.ts";
import { position as deathStar, planted } from "./death-star/rules/position.testkit.ts";
import { position as naboo } from "./naboo/rules/position.testkit.ts";

const forced = ({ rules, state }, seat = 0) =>
  rules.forcedAction(state, seat, rules.legalActions(state, seat));
const OPEN_ROLL = { action: { type: "roll" }, isSecret: false };

describe("Roll for me", () => {
  test("in Avatar, leaves the roll to a player who could play a card, and keeps it secret that another could not", () => {
    expect(forced(avatar({ hand: ["go anywhere"] }))).toBeNull();
    expect(forced(avatar())).toEqual({ action: { type: "roll-invasion" }, isSecret: true });
    expect(forced(avatar({ woodsprites: 0 }))).toEqual({
      action: { type: "roll-invasion" },
      isSecret: false,
    });
  });

  test("in Naboo, rolls, and never shoots, even at a wall with one slot", () => {
    expect(forced(naboo().wall("move"))).toEqual(OPEN_ROLL);
    const game = naboo();
    expect(game.rules.forcedAction(game.state, 0, [{ type: "shoot-at-slot", slot: 0 }])).toBeNull();
  });

  test("in Death Star, rolls, but neither answers Lord Vader nor stops the tape", () => {
    expect(forced(deathStar({ addressed: 0 }))).toEqual(OPEN_ROLL);
    expect(forced(deathStar({ addressed: 1 }), 1)).toBeNull();
    const finished = deathStar({ pace: "race", seats: [{ planted: planted(6) }, { planted: planted(6) }] });
    expect([forced(finished, 0), forced(finished, 1)]).toEqual([null, null]);
  });
});
