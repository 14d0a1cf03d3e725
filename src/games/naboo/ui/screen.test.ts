import { expect, test } from "vitest";
import { botsOf, playNextStep } from "../../../bots/autoplay.ts";
import { builtInEdition } from "../../../editions/folder.ts";
import { loadGame } from "../../../engine/load.ts";
import { Match } from "../../../engine/match.ts";
import { naboo } from "../index.ts";
import { dimensionsOf, squareCentre } from "../physics/dimensions.ts";
import { lastFrame } from "../physics/recording.ts";
import { PIECES, position } from "../rules/position.testkit.ts";
import { viewAfter } from "../rules/view.ts";
import { inWords } from "../text/in-words.ts";
import { instructionsFor, turnCount } from "../text/instructions.ts";
import { ENDING } from "../text/screen.ts";
import { contains, project } from "./board/camera.ts";
import { cameraFor, flatCameraFor } from "./board/framing.ts";
import { arcOf } from "./board/picture.ts";
import { movingPartsAt } from "./board/poses.ts";
import { shotCamera } from "./board/shot-camera.ts";
import { frameAt, isShot } from "./board/shot-timing.ts";
import { shotSound, sound } from "./sounds.ts";

const match = new Match(await loadGame(naboo, builtInEdition("naboo"), 2, { turnLimit: 15 }), { seed: 3 });
const bots = botsOf(match);
while (playNextStep(match, bots));

test("showing a step's events one by one puts every figure where the rules did", () => {
  match.history.slice(1).forEach(({ step, position: after }, index) => {
    const shown = step.events.reduce(
      (view, { event }) => viewAfter(view, event, match.loaded.rules.pieces),
      match.history[index].position.state,
    );
    expect(shown.squares).toEqual(after.state.squares);
  });
});

test("every shot is shown to its last keyframe, and every event has a sound", () => {
  for (const event of match.events(null)) {
    expect((isShot(event) ? shotSound(event, 2) : sound(event)).length).toBeGreaterThan(0);
    if (isShot(event)) expect(frameAt(event, 1)).toBeGreaterThanOrEqual(lastFrame(event.film));
  }
});

test("a figure that is ruled toppled is seen lying down", () => {
  const falls = match
    .events(null)
    .flatMap((shot) => (shot.type === "launch-shot" ? shot.captured.map((fall) => ({ shot, ...fall })) : []));
  const toppled = falls.filter(({ how }) => how === "toppled");
  expect(toppled).not.toEqual([]);
  for (const { shot, figure } of toppled) {
    const { x, z } = movingPartsAt(PIECES, { squares: position().state.squares, event: shot, shot }, 1).poses[
      figure
    ].rotation;
    expect(1 - 2 * (x * x + z * z)).toBeLessThan(0.95);
  }
});

const FRAME = { left: 0, top: 0, width: 1280, height: 720 };

test.each([
  ["3-D", cameraFor],
  ["flat", flatCameraFor],
])("the %s camera keeps the sphere in view on its way, and a replay shows all who fall", (_, fitted) => {
  const resting = fitted(PIECES, { on: "field", behind: null }, FRAME);
  const hits = match.history.slice(1).flatMap(({ step }, index) => {
    const { squares } = match.history[index].position.state;
    const shot = step.events.find(({ event }) => event.captured?.length > 0 && isShot(event))?.event;
    return shot ? [{ squares, shot, event: shot }] : [];
  });
  expect(hits).not.toEqual([]);
  for (const moment of hits) {
    const isInView = (point, event, progress) =>
      contains(FRAME, project(shotCamera(PIECES, { ...moment, event }, progress, resting, FRAME), point));
    for (const progress of [0.1, 0.15, 0.2])
      expect(isInView(movingPartsAt(PIECES, moment, progress).sphere, moment.shot, progress)).toBe(true);
    for (const { figure } of moment.shot.captured)
      expect(isInView(squareCentre(PIECES, moment.squares[figure]), { type: "big-hit" }, 1)).toBe(true);
  }
});

test.each([
  [0.74, false],
  [0.8, true],
])("at power %d, whether the aiming dots enter the catch is %s, as for the sphere", (power, enters) => {
  const arc = arcOf(PIECES, 0, { offset: 0, yaw: 3.4, power }, "full");
  expect(arc.at(-1).z < dimensionsOf(PIECES).lipZ).toBe(enters);
});

test("the position is told in words", () => {
  const context = { pieces: PIECES, options: { aimHelp: [] }, players: [{ name: "Ada" }, { name: "Ben" }] };
  const told = inWords(position({ gold: "f12 c4" }).state, context).flatMap(({ sentences }) => sentences);
  expect(told).toContain("Ada to play: Shoot at the wall");
  expect(told).toContain(
    "The Palace Throne, on f12, is held by Jedi Master (Naboo). Doors: e11, f11 and g11.",
  );
  expect(told).toContain("Jar Jar at c4.");
  expect(told).toContain("Nobody can stand on or cross a12, c12, d12, e12, g12, h12, i12 and k12.");
});

test.each([
  [[0], "Ada resigned, so Trade Federation wins."],
  [[0, 1, 2], "Ada and Cy resigned, so Trade Federation wins."],
])("once seats %j have resigned, the ending says: %s", (resigned, words) => {
  const players = ["Ada", "Ben", "Cy", "Di"].map((name) => ({ name }));
  expect(ENDING.result({ winners: [1], ending: "resigned" }, { resigned }, players)).toBe(words);
});

test("with split armies, the words say whose each figure is", () => {
  const players = ["Ada", "Ben", "Cy", "Di"].map((name) => ({ name }));
  const context = { pieces: PIECES, options: { aimHelp: [], teams: "split" }, players };
  const told = inWords(position({ players: 4 }).state, context).flatMap(({ sentences }) => sentences);
  expect(told).toEqual(
    expect.arrayContaining(["Ada's Queen at a2.", "Cy's Pilot at c1.", "Di's Droid Fighter at k3."]),
  );
});

test.each([
  [15, 0, "Turn 1 of 15"],
  [15, 2, "Turn 1 of 15"],
  [15, 3, "Turn 2 of 15"],
  [15, 30, "Turn 15 of 15"],
  [0, 0, null],
])("with a limit of %i and %i turns begun, the counter is %s", (turnLimit, turns, counter) => {
  expect(turnCount({ turnLimit }, { turns })).toBe(counter);
});

test.each([
  ["a1", true],
  ["a1 b1", true],
  ["f12", false],
  ["a1 b1 c1 d1", false],
])("with figures on %s, the warning that a launch could lose the game is %s", (gold, warns) => {
  const { hint } = instructionsFor({ board: PIECES }, position({ gold }).wall("launch").state);
  expect(hint.includes("you lose")).toBe(warns);
});
