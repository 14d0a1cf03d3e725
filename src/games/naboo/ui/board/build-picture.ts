import type { Aim } from "../../physics/aim.ts";
import { holderOf, sideOfSeat } from "../../rules/armies.ts";
import type { Pieces, Side } from "../../rules/pieces.ts";
import type { AimHelp } from "../../rules/state.ts";
import type { Camera } from "./camera.ts";
import { arcOf, type Catapult, drawnArm, guideOf, type Picture, swingingArm } from "./picture.ts";
import type { MarkedPlace } from "./places.ts";
import { type Moment, movingPartsAt } from "./poses.ts";
import { isShot, SWING } from "./shot-timing.ts";
import type { Aiming } from "./use-aiming.ts";

/** What `BoardView` is asked to show. */
export interface BoardContent {
  pieces: Pieces;
  moment: Moment;
  /** Whose pad the catapult is on. */
  side: Side;
  places: MarkedPlace[];
  /** Given while this device may shoot. */
  aiming: Aiming | null;
  /** Where this device left its own catapult, so that it stays put while a shot is on its way. */
  restingAim?: Aim;
  help: AimHelp;
  /** A slot to light up as a target. */
  wantedSlot?: number | null;
}

function catapultOf(
  { moment: { event, shot }, side, aiming, restingAim }: BoardContent,
  progress: number,
): Catapult {
  if (aiming) return { side, aim: aiming.aim, arm: drawnArm(aiming.isDrawn ? aiming.aim.power : 0) };
  if (event && isShot(event))
    return { side, aim: event.aim, arm: swingingArm(event.aim.power, progress / SWING) };
  const lastAim = shot && sideOfSeat(shot.seat) === side ? shot.aim : { offset: 0, yaw: 0, power: 0 };
  return { side, aim: restingAim && !event ? restingAim : lastAim, arm: drawnArm(0) };
}

function marksOf({ moment: { event, squares }, places }: BoardContent): Picture["marks"] {
  if (event?.type === "shot-judged") {
    return event.captured.map(({ figure }) => ({ square: squares[figure] ?? 0, mark: "judged" }));
  }
  return places.flatMap((place) =>
    "square" in place && place.mark ? [{ square: place.square, mark: place.mark }] : [],
  );
}

function shieldsOf({ pieces, moment: { event, squares } }: BoardContent): Picture["shields"] {
  const struck = event?.type === "shot-judged" ? event.shielded.map((figure) => squares[figure]) : [];
  return pieces.zones.flatMap((zone, index) => {
    const side = holderOf(pieces, squares, zone);
    const flaring = struck.includes(zone.square) || (event?.type === "zone-taken" && event.zone === index);
    return side === null ? [] : [{ square: zone.square, side, flaring }];
  });
}

/** `progress` is how far the moment's event has been shown, from 0 to 1. */
export function pictureOf(content: BoardContent, camera: Camera, progress: number): Picture {
  const { pieces, moment, side, aiming, help, wantedSlot = null } = content;
  return {
    ...movingPartsAt(pieces, moment, progress),
    pieces,
    camera,
    catapult: catapultOf(content, progress),
    arc: aiming ? arcOf(pieces, side, aiming.aim, help) : [],
    guide: aiming ? guideOf(pieces, side, aiming.aim, help) : [],
    marks: marksOf(content),
    shields: shieldsOf(content),
    litSlot: moment.event?.type === "slot-hit" ? moment.event.slot : wantedSlot,
  };
}
