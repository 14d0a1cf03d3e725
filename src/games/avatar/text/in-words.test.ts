import { expect, test } from "vitest";
import { facing } from "../rules/position.testkit.ts";
import { inWords } from "./in-words.ts";

const game = facing(3, {
  points: [2, 4],
  destruction: 5,
  hand: ["battle"],
  challenges: ["stand in purple and play 2 cards"],
});
const context = { pieces: game.rules.pieces, players: [{ name: "Ada" }, { name: "Ben" }] };
const told = (viewer) =>
  Object.fromEntries(
    inWords(game.rules.view(game.state, viewer), context).map(({ topic, sentences }) => [topic, sentences]),
  );

test("the position is told by topic", () => {
  expect(told(0).RDA[0]).toBe("Glowing Grove: 3 at Willow Veil.");
  expect(told(0)["Tree of Souls"]).toEqual(["5 of 6 pieces burn.", "If it falls now, Ben wins."]);
  expect(told(0)["Avatar card"].slice(1)).toEqual([
    "Stand in Glowing Grove: met by Ada.",
    "Play 2 cards: met by nobody.",
  ]);
  expect(told(0)["Your hand"][0]).toBe("Card 0, for 1 Woodsprite. Battle.");
});

test("a spectator is told no hand", () => {
  expect(told(null)).not.toHaveProperty("Your hand");
});
