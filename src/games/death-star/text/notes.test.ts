import { expect, test } from "vitest";
import { edition, position } from "../rules/position.testkit.ts";
import { stationOf } from "../rules/station.ts";
import { playerNote } from "./notes.ts";

const station = stationOf(edition.pieces);
const players = ["Ana", "Ben", "Cy"].map((name) => ({ name, bot: false }));

test("a Rebel's note lists the six rooms with those that are done, and the Pupil's lists none", () => {
  const { state } = position();
  state.players[0].planted[0] = true;
  state.pupil = 1;
  const noteOf = (seat) => playerNote({ state, station, timed: false }, players, seat);
  expect(noteOf(0).rooms.map(({ isPlanted }) => isPlanted)).toEqual([
    true,
    false,
    false,
    false,
    false,
    false,
  ]);
  expect(noteOf(0).rooms.at(-1).name).toBe("Access Panel");
  expect(noteOf(1).rooms).toBeUndefined();
});
