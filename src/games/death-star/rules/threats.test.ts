import { expect, test } from "vitest";
import { edition, planted, plugged, position } from "./position.testkit.ts";
import { stationOf } from "./station.ts";
import { nextMarch, threatTo } from "./threats.ts";

const station = stationOf(edition.pieces);
const situationOf = ({ state }) => ({ state, station, timed: false });
const standable = station.places.filter(({ kind }) => kind !== "terminal");

test("wherever the Stormtrooper stands, his next march ends where the die then takes him", () => {
  for (const { id } of standable.filter(({ level }) => level !== "core")) {
    const game = position({ trooper: id });
    const foreseen = nextMarch(situationOf(game)).at(-1).id;
    expect(game.roll("trooper").state.trooper).toBe(foreseen);
  }
});

test("a threat is shown to just those whom the march then detains or unplugs", () => {
  const found = new Set();
  for (const { id } of standable.filter(({ level }) => level === "outer")) {
    const game = position({ trooper: id, seats: [{}, { figure: "outer-20" }, plugged] });
    const threats = [1, 2].map((seat) => threatTo(situationOf(game), seat));
    const [, rebel, owner] = game.roll("trooper").state.players;
    expect(threats).toEqual([
      rebel.detained ? "arrest" : null,
      owner.droid === plugged.droid ? null : "unplugging",
    ]);
    for (const threat of threats) found.add(threat);
  }
  expect(found).toEqual(new Set([null, "arrest", "unplugging"]));
});

test("an announced search threatens a Rebel's explosive there, but never the Pupil", () => {
  const game = position({ seats: [{ planted: planted(4) }], raids: [{ place: "power-1", turns: 3 }] });
  expect([0, 1].map((seat) => threatTo(situationOf(game), seat))).toEqual(["search", null]);
  game.state.pupil = 0;
  expect(threatTo(situationOf(game), 0)).toBeNull();
});

test("a die without the Stormtrooper's face gives him no march", () => {
  const harmless = stationOf({ ...edition.pieces, die: [1, 2, 3] });
  expect(nextMarch({ ...situationOf(position()), station: harmless })).toEqual([]);
});
