import RAPIER from "@dimforge/rapier3d-deterministic-compat";
import type { Pieces, Side } from "../rules/pieces.ts";
import type { Placement } from "../rules/state.ts";
import { type Aim, aimAtFigure, launchVelocity } from "./aim.ts";
import { dimensionsOf, launchPoint, slotAt, squareCentre } from "./dimensions.ts";
import { Flight } from "./flight.ts";
import { FRAMES_A_SECOND } from "./recording.ts";
import type { Shooter } from "./shooter.ts";
import { fixturesOf, makeWorld } from "./world.ts";

export const MOST_FRAMES = 4 * FRAMES_A_SECOND;
const CALM_FRAMES = 6;

/** A sphere slower than this cannot climb out of a slot, or into one. */
const TRAPPED_SPEED = 8;

function rapierShooter(pieces: Pieces): Shooter {
  const dimensions = dimensionsOf(pieces);
  const fixtures = fixturesOf(pieces, dimensions);

  function fly<Verdict>(
    [side, aim, squares]: [Side, Aim, Placement],
    isCalm: (flight: Flight) => boolean,
    verdict: (flight: Flight) => Verdict,
  ): Verdict {
    const figures = squares.flatMap((square, figure) =>
      square === null ? [] : [{ figure, foot: squareCentre(pieces, square) }],
    );
    const world = makeWorld(fixtures);
    try {
      const flight = new Flight(
        world,
        figures,
        launchPoint(dimensions, side, aim.offset),
        launchVelocity(dimensions, aim),
      );
      for (let calm = 0; calm < CALM_FRAMES && flight.frame < MOST_FRAMES;) {
        flight.nextFrame();
        calm = isCalm(flight) ? calm + 1 : 0;
      }
      return verdict(flight);
    } finally {
      world.free();
    }
  }

  function isTrapped(flight: Flight): boolean {
    return flight.sphereSpeed < TRAPPED_SPEED && slotAt(dimensions, flight.spherePosition) !== null;
  }

  return {
    atWall: (...shot) =>
      fly(
        shot,
        (flight) => isTrapped(flight) || flight.isAtRest(),
        (flight) => ({ slot: slotAt(dimensions, flight.spherePosition), recording: flight.recording() }),
      ),
    atFigures: (...shot) =>
      fly(
        shot,
        (flight) => flight.isAtRest(),
        (flight) => ({ falls: flight.falls(), recording: flight.recording() }),
      ),
  };
}

let started: Promise<void> | undefined;

/** The first shot compiles the WebAssembly and takes far longer than the rest, so it is fired here. */
async function start(pieces: Pieces): Promise<void> {
  await RAPIER.init();
  const squares = pieces.figures.map((figure) => figure.start);
  const aim = aimAtFigure(dimensionsOf(pieces), 0, squareCentre(pieces, Math.max(...squares)));
  rapierShooter(pieces).atFigures(0, aim, squares);
}

export async function loadShooter(pieces: Pieces): Promise<Shooter> {
  await (started ??= start(pieces));
  return rapierShooter(pieces);
}
