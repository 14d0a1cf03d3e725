import { expect, test } from "vitest";
import { edition, planted, plugged, position } from "../rules/position.testkit.ts";
import { stationOf } from "../rules/station.ts";
import { nextMarch } from "../rules/threats.ts";
import { inWords } from "./in-words.ts";
import { nextNeed, roomToReach } from "./needs.ts";
import { prospectOf } from "./prospects.ts";

const station = stationOf(edition.pieces);
const players = ["Ana", "Ben", "Cy"].map((name) => ({ name, bot: false }));
const situationOf = (setup) => ({ state: position(setup).state, station, timed: false });
const first = (kind) => station.places.find((place) => place.kind === kind).id;
const prospect = (setup, id, piece = "figure") =>
  prospectOf(situationOf(setup), players, { seat: 0, piece, place: station.place(id) });
const [DATA, FORCE, BLANK] = ["data", "force", "blank"].map(first);
const KEYS = ["Red Key", "Blue Key"];

test.each([
  ["Plant explosive", {}, "tractor"],
  ["Too soon to plant", {}, "gravity"],
  ["Nothing to plant", { seats: [{ planted: planted(1) }] }, "tractor"],
  ["Wake Droid", {}, first("repair")],
  ["Data Card", { seats: [plugged] }, DATA],
  ["No card: unplugged", {}, DATA],
  ["Force Card", {}, FORCE],
  ["Rob Ben", { seats: [{}, { figure: BLANK, cards: KEYS }] }, BLANK],
  ["Droid Repair in 6 steps", { seats: [{}, { figure: BLANK }] }, BLANK],
  ["Attack Ben", { pupil: 0, seats: [{}, { figure: BLANK }] }, BLANK],
])("a figure's destination says %s", (headline, setup, id) => {
  expect(prospect(setup, id).headline).toBe(headline);
});

test("a Droid's destination says how far the next free terminal is", () => {
  const door = station.door(station.place("terminal-1")).id;
  expect(prospect({}, "terminal-1", "droid").headline).toBe("Plug Droid in");
  expect(prospect({}, door, "droid").headline).toBe("Terminal in 1 step");
  expect(prospect({ seats: [{}, plugged] }, door, "droid").headline).toMatch(/^Terminal in \d+ steps$/);
  expect(prospect({ seats: [plugged] }, BLANK, "droid").headline).toBe("Unplug Droid");
});

test("a destination lists its second gain, and the way that is left", () => {
  const seats = [plugged, { figure: FORCE, cards: KEYS }];
  expect(prospect({ seats }, FORCE).details[0]).toBe("Force Card");
  const door = station.door(station.place("tractor")).id;
  expect(prospect({ seats }, door).headline).toBe("Tractor in 1 step");
});

test("a destination warns a Rebel of the Stormtrooper, but not the Pupil", () => {
  const { id } = nextMarch(situationOf({})).at(-1);
  expect(prospect({}, id).warning).toBe("In the Stormtrooper's sights");
  expect(prospect({ pupil: 0 }, id).warning).toBeNull();
});

test("the board in words has a sentence for each destination", () => {
  const game = position({ seats: [{ droidActive: true }] }).rolled(4);
  const topics = inWords(game.state, { pieces: edition.pieces, options: { pace: "relaxed" }, players }, 0);
  const { sentences } = topics.find(({ topic }) => topic === "Destinations");
  expect(sentences).toHaveLength(game.reach().length + game.reach("droid").length);
  expect(sentences).toContain("Move to outer corridor 6. Tractor in 13 steps.");
});

test.each([
  ["Wake the Droid", first("repair"), {}],
  ["Plug in the Droid", "tractor", { seats: [{ droidActive: true }] }],
  ["Plant in Tractor", "tractor", { seats: [plugged] }],
  ["Escape detention", "tractor", { seats: [{ detained: true }] }],
  ["Find keys", "power-1", { seats: [{ ...plugged, planted: planted(3) }] }],
  ["Find the blue key", "power-1", { seats: [{ ...plugged, planted: planted(3), cards: ["Red Key"] }] }],
  ["Wait for the alarm", "power-1", { seats: [{ planted: planted(3), cards: KEYS }] }],
  ["Go up Tower A or B", "power-1", { innerOpen: true, seats: [{ planted: planted(3), cards: KEYS }] }],
  ["Stop the tape!", undefined, { seats: [{ planted: planted(6) }] }],
  ["Hunt the Rebels", undefined, { pupil: 0 }],
])("the room is told that a player must %s, and their flag is on %s", (brief, room, setup) => {
  expect(nextNeed(situationOf(setup), 0).brief).toBe(brief);
  expect(roomToReach(situationOf(setup), 0)?.id).toBe(room);
});
