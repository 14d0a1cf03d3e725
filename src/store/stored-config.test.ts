import { expect, test } from "vitest";
import { storedConfig } from "./stored-config.ts";

const seat = (rest) => ({ name: null, bot: null, tokenHash: null, standIn: false, wins: 0, ...rest });

test("a config of format 1 becomes people, with the same tokens, wins and stand-ins", () => {
  const rest = {
    hostHash: "h",
    lobby: true,
    options: {},
    tempo: "brisk",
    turnSeconds: 30,
    hints: true,
    earlierGames: 3,
    next: null,
  };
  const seats = [
    seat({ name: "Cog", bot: "hard", wins: 1 }),
    seat({ name: "Sam", tokenHash: "a", wins: 2, standIn: true }),
    seat({}),
    seat({ name: "sam", tokenHash: "b" }),
  ];
  const read = storedConfig.parse({ ...rest, halt: { kind: "stopped", ready: [3] }, seats });
  expect(read).toMatchObject({
    ...rest,
    format: 2,
    halt: { kind: "stopped", ready: [3] },
    people: [
      { id: 1, name: "Sam", tokenHash: "a", wins: 2, isHost: false, hasLeft: false },
      { id: 3, name: "sam", tokenHash: "b", wins: 0 },
    ],
    seats: [
      { kind: "bot", level: "hard", name: "Cog", wins: 1 },
      { kind: "person", person: 1, standIn: true },
      { kind: "open" },
      { kind: "person", person: 3, standIn: false },
    ],
  });
  expect(storedConfig.parse(JSON.parse(JSON.stringify(read)))).toEqual(read);
  expect(storedConfig.safeParse({ ...read, format: 3 }).success).toBe(false);
});
