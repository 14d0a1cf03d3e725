import { describe, expect, test } from "vitest";
import { squareCentre } from "../physics/dimensions.ts";
import { allSquares, boardOf } from "../rules/board.ts";
import { PIECES, position, square } from "../rules/position.testkit.ts";
import { touchHint } from "../text/instructions.ts";
import { middleOf, project } from "./board/camera.ts";
import { cameraFor, flatCameraFor } from "./board/framing.ts";
import { boxOf, flatStance, keyOf, placeAt } from "./board/places.ts";
import { focusNear, isInView, zoomFor } from "./board/zoom.ts";
import { buttonsFor, markedPlacesOf } from "./controls/marked-places.ts";

/** The Board region: in lessons on small phones, upright and sideways, and on a tablet, a laptop and a TV. */
const SIZES = [
  [352, 232],
  [351, 231],
  [528, 240],
  [800, 700],
  [970, 540],
  [1280, 900],
].map(([width, height]) => ({ left: 0, top: 0, width, height }));

const SPREAD = { gold: "a1 k1 f6 f7 b11 j12", red: "g7 e8 k11 f12 a2" };
const CHOICES = {
  "a figure at the start": ["choice", position().wall("move").roll(2)],
  "a figure of a scattered army": ["choice", position(SPREAD).wall("move").roll(2)],
  "a short move": ["choice", position().wall("move").roll(2).pick("d3")],
  "a move with the Force": ["choice", position(SPREAD).wall("move").roll("force").pick("f6")],
  "a move from a corner": ["choice", position(SPREAD).wall("move").roll(4).pick("k1")],
  "an enemy to attack": ["choice", position(SPREAD).move("f7", "f8")],
  "an enemy to shoot at": ["choice", position(SPREAD).wall("launch")],
  "a slot": ["slots", position()],
};

function movesOf({ rules, state }) {
  return rules.legalActions(state, 0).map((action) => ({ action, label: rules.label(state, 0, action) }));
}

function placesIn(game, moves = movesOf(game)) {
  return markedPlacesOf(boardOf(PIECES), game.state, { moves, isAssisting: true, touched: null });
}

describe.each([
  ["in 3-D", cameraFor],
  ["on the flat board", flatCameraFor],
])("%s", (_, cameraOf) => {
  test.each(Object.keys(CHOICES))("the ways to choose %s can be brought into view, 44 px large", (name) => {
    const [on, game] = CHOICES[name];
    const places = placesIn(game);
    const live = places.filter(({ move }) => move);
    expect(live).not.toEqual([]);
    for (const size of SIZES) {
      const whole = cameraOf(PIECES, { on }, size);
      const first = zoomFor(PIECES, whole, size, places, null);
      expect(live.some((place) => isInView(boxOf(PIECES, first.camera, place), size))).toBe(true);
      for (const place of live.filter((_, index) => live.length < 50 || index % 8 === 0)) {
        const focus = focusNear(PIECES, whole, places, middleOf(boxOf(PIECES, whole, place)));
        const { camera } = zoomFor(PIECES, whole, size, places, focus);
        const box = boxOf(PIECES, camera, place);
        expect(isInView(box, size)).toBe(true);
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
        expect(keyOf(placeAt(PIECES, game.state.squares, camera, middleOf(box)))).toBe(keyOf(place));
      }
    }
  });

  test.each(["choice", "board", "field", "wall"])(
    "seen as for the %s, a figure is touched from its foot to its head",
    (on) => {
      const camera = cameraOf(PIECES, { on, behind: null }, SIZES[0]);
      for (const stand of allSquares(PIECES)) {
        for (const y of [0, 2.5, 4.8]) {
          const foot = squareCentre(PIECES, stand);
          const { left, top, scale } = flatStance(camera, foot);
          const pixel =
            cameraOf === cameraFor ? project(camera, { ...foot, y }) : { left, top: top - y * scale };
          expect(placeAt(PIECES, [stand], camera, pixel)).toEqual({ square: stand });
        }
      }
    },
  );
});

test.each(["wall", "field"])("aiming at the %s, the flat board uses most of a small phone's width", (on) => {
  const [phone] = SIZES;
  const camera = flatCameraFor(PIECES, { on, behind: null }, phone);
  const [first, last] = ["a1", "k1"].map((name) => boxOf(PIECES, camera, { square: square(name) }));
  expect(last.left + last.width - first.left).toBeGreaterThan(0.75 * phone.width);
  expect([first, last].every((box) => isInView(box, phone))).toBe(true);
});

test("the picked figure's own square makes no move, even when stepping back in is allowed", () => {
  const game = position(SPREAD).wall("move").roll(3).pick("f7");
  expect(placesIn(game).find((place) => place.square === square("f7")).move).toBeUndefined();
  expect(buttonsFor(game.state, movesOf(game), null).map(({ label }) => label)).toEqual([
    "Step back in and attack",
    "Pass",
  ]);
});

test("the hint names only the marks that are on the board", () => {
  const game = position().wall("move").roll(4).pick("d3");
  const attacking = movesOf(game).filter(({ label }) => label.includes("next to an enemy"));
  const marksOf = (moves) => placesIn(game, moves).map(({ mark }) => mark);
  expect(touchHint(game.state, marksOf(movesOf(game)), "none")).toMatch(/dot.*diamond/);
  expect(touchHint(game.state, marksOf(attacking), "none")).toBe("Touch a diamond to move there.");
});
