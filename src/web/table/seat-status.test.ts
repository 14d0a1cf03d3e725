import { expect, test } from "vitest";
import { awaitedSeats } from "./device-seats.ts";
import { seatStatus, turnStatus } from "./seat-status.ts";

const SEATS = [
  { name: "Ann" },
  { name: "Ben" },
  { name: "Cy" },
  { name: "Di", bot: "hard" },
  { name: "Ed", standIn: true },
  { name: "Flo" },
];

/** Ann and Ben are connected, Flo has resigned, and the server is waiting on Ben. */
function device({ held = [0], isScreen = false, ...table } = {}) {
  return {
    frame: { waitingOn: [1], table: { seats: SEATS, resigned: [5], halt: null, wallClock: false, ...table } },
    presence: { seats: [0, 1] },
    seats: held.map((seat) => ({ seat })),
    isScreen,
  };
}

test.each([
  ["the turn passes when the animation has shown it pass", {}, [0]],
  ["against a wall clock, the turn passes at once", { wallClock: true }, [1]],
  ["nobody is awaited at a paused table", { wallClock: true, halt: { kind: "paused" } }, []],
])("%s", (_, table, awaited) => {
  expect(awaitedSeats(device({ held: [2], ...table }), { waitingOn: [0] })).toEqual(awaited);
});

test("a seat on this device is not told to play while its own last move is being shown", () => {
  expect(awaitedSeats(device({ held: [0] }), { waitingOn: [0] })).toEqual([]);
  expect(awaitedSeats(device({ held: [1] }), { waitingOn: [1] })).toEqual([1]);
});

test.each([
  ["Your turn", {}, [0, 1]],
  ["Ann to play", { held: [0, 1] }, [0]],
  ["Ben and Cy (away) to play", {}, [1, 2]],
  ["Di and Ed to play", {}, [3, 4]],
  ["Watching · Ben to play", { held: [] }, [1]],
  ["Watching", { held: [] }, []],
  ["Ben to play", { held: [], isScreen: true }, [1]],
  ["Paused", { halt: { kind: "paused" } }, []],
  ["Stopped", { halt: { kind: "stopped" } }, []],
])("the top bar says: %s", (words, change, waitingOn) => {
  expect(turnStatus(device(change), waitingOn)).toBe(words);
});

test("each seat says who plays it, and from where", () => {
  expect(SEATS.map((_, seat) => seatStatus(device(), seat))).toEqual([
    "on this device",
    "connected",
    "away",
    "hard bot",
    "a bot is playing",
    "resigned",
  ]);
});
