import { expect, test, vi } from "vitest";
import { withholdSecrets } from "./secrets.ts";

const roll = { label: "Roll", action: { type: "roll" } };
const playCard = { label: "Play the ace", action: { type: "play-card" } };
const ann = { seat: 0, view: { hand: ["ace"] }, moves: [roll, playCard] };
const ben = { seat: 1, view: { hand: ["king"] }, moves: [playCard] };
const publicView = { hand: null };
const screen = { isSecretMove: ({ type }) => type === "play-card" };

const withheld = (seats, change = {}) =>
  withholdSecrets(seats, { screen, publicView, shownSeat: null, ...change });

test("on a shared device, no hand and no move that names a card reaches the screen", () => {
  const seats = withheld([ann, ben]);
  expect(seats.map(({ view }) => view)).toEqual([publicView, publicView]);
  expect(seats.map(({ moves }) => moves)).toEqual([[roll], []]);
});

test("a seat whose only moves are secret is still known to have a move", () => {
  const seats = withheld([{ ...ann, moves: [] }, ben]);
  expect(seats.map(({ secrets }) => secrets.canAct)).toEqual([false, true]);
});

test("only the seat that asked gets its secrets", () => {
  const [first, second] = withheld([ann, ben], { shownSeat: 0 });
  expect(first).toMatchObject({ ...ann, secrets: { isShown: true } });
  expect(second).toMatchObject({ view: publicView, moves: [], secrets: { isShown: false } });
});

test("the toggle hides a seat that is shown, and shows one that is hidden", () => {
  const show = vi.fn();
  for (const { secrets } of withheld([ann, ben], { shownSeat: 0, show })) secrets.toggle();
  expect(show.mock.calls).toEqual([[null], [1]]);
});

test("nothing is withheld from a device with one seat, or in a game with no secret moves", () => {
  expect(withheld([ann])).toEqual([ann]);
  expect(withheld([ann, ben], { screen: {} })).toEqual([ann, ben]);
});
