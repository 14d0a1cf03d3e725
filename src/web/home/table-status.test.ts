import { expect, test } from "vitest";
import { tableStatus } from "./table-status.ts";

const seats = [{ name: "Ann" }, { name: "Ben" }];
const playing = { game: "avatar", status: "playing", seats, outcome: null, halt: null, waitingOn: [0] };

test.each([
  ["Your turn", {}, null],
  ["Waiting for Ben", { waitingOn: [1] }, null],
  ["Stopped for the night", { halt: "stopped" }, null],
  ["Paused", { halt: "paused" }, null],
  ["Won by Ben", { status: "over", outcome: { winners: [1] } }, null],
  ["The server cannot be reached", {}, "unreachable"],
  ["No longer on the server", {}, "missing"],
])("a remembered table says: %s", (words, change, lookupError) => {
  expect(tableStatus({ seats: [0], summary: { ...playing, ...change }, lookupError })).toBe(words);
});
