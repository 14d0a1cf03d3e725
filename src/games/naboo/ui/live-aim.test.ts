import { expect, test } from "vitest";
import { MOST_YAW } from "../physics/aim.ts";
import { PIECES, position } from "../rules/position.testkit.ts";
import { pictureOf } from "./board/build-picture.ts";
import { cameraFor } from "./board/framing.ts";
import { aimInPreview, liveAimOf, previewValues } from "./board/live-aim.ts";

const atTheWall = position().state;
const aim = { offset: 0.5, yaw: -12, power: 0.8 };

test.each([true, false])(
  "an aim reaches another screen as it was sent, with the arm drawn: %s",
  (isDrawn) => {
    const values = previewValues(liveAimOf(aim, isDrawn));
    expect(aimInPreview({ seat: 0, values }, atTheWall)).toEqual({ ...aim, pull: isDrawn ? 0.8 : 0 });
  },
);

test("an aim past the catapult's limits is shown at them", () => {
  const shown = aimInPreview({ seat: 0, values: [9, 900, 9, 1] }, atTheWall);
  expect(shown).toEqual({ offset: 1, yaw: MOST_YAW, power: 1, pull: 1 });
});

test.each([
  ["comes from a player who is not to shoot", { seat: 1, values: [0, 0, 0.5, 1] }, atTheWall],
  ["lacks a value", { seat: 0, values: [0, 0, 0.5] }, atTheWall],
  ["arrives after the shot", { seat: 0, values: [0, 0, 0.5, 1] }, position().wall("move").state],
])("an aim that %s is ignored", (_, preview, view) => {
  expect(aimInPreview(preview, view)).toBeNull();
});

test("other screens show the arc only if the shooter has that help", () => {
  const camera = cameraFor(PIECES, { on: "board" }, { left: 0, top: 0, width: 800, height: 600 });
  const moment = { squares: atTheWall.squares, event: null, shot: null };
  const content = { pieces: PIECES, moment, side: 0, places: [], othersAim: liveAimOf(aim, true) };
  const withHelp = (help) => pictureOf({ ...content, help }, camera, 1);
  expect(withHelp("none")).toMatchObject({ catapult: { aim }, arc: [], guide: [] });
  expect(withHelp("full").arc).not.toEqual([]);
});
