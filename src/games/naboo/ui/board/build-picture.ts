import type { Aim } from "../../physics/aim.ts";
import { holderOf, sideOfSeat } from "../../rules/armies.ts";
import type { Pieces, Side } from "../../rules/pieces.ts";
import type { AimHelp } from "../../rules/state.ts";
import type { Camera } from "./camera.ts";
import { aimBetween, type LiveAim, liveAimOf } from "./live-aim.ts";
import { arcOf, type Catapult, drawnArm, guideOf, type Picture, swingingArm } from "./picture.ts";
import type { MarkedPlace } from "./places.ts";
import { type Moment, movingPartsAt, shotProgress } from "./poses.ts";
import { eased, isShot, type Shot, SWING, WIND_UP } from "./shot-timing.ts";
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
  /** Given while a player on another device aims. */
  othersAim?: LiveAim | null;
  /** The help of whoever shoots. Other screens show no more, since the shooter may be able to see them. */
  help: AimHelp;
  /** A slot to light up as a target. */
  wantedSlot?: number | null;
}

/** Where a side's catapult stands while nobody touches it. */
export function aimLeftBy(shot: Shot | null, side: Side): Aim {
  return shot && sideOfSeat(shot.seat) === side ? shot.aim : { offset: 0, yaw: 0, power: 0 };
}

/** The catapult turns first, and starts to draw back before it has finished. */
function windingUp(from: Aim, to: Aim, progress: number): LiveAim {
  const turned = aimBetween(liveAimOf(from, false), liveAimOf(to, false), eased(progress / 0.6));
  return { ...turned, pull: to.power * eased((progress - 0.35) / 0.55) };
}

/** The aim that is being taken, here or on another device. */
function aimInHand({ aiming, othersAim, moment }: BoardContent): LiveAim | null {
  if (aiming) return liveAimOf(aiming.aim, aiming.isDrawn);
  return moment.event ? null : (othersAim ?? null);
}

function catapultOf(content: BoardContent, progress: number): Catapult {
  const { moment, side, restingAim } = content;
  const { event, shot, windUpFrom } = moment;
  const held = (aim: LiveAim): Catapult => ({ side, aim, arm: drawnArm(aim.pull) });
  const inHand = aimInHand(content);
  if (inHand) return held(inHand);
  if (event && isShot(event)) {
    if (windUpFrom && progress < WIND_UP) return held(windingUp(windUpFrom, event.aim, progress / WIND_UP));
    return {
      side,
      aim: event.aim,
      arm: swingingArm(event.aim.power, shotProgress(moment, progress) / SWING),
    };
  }
  return { side, aim: restingAim && !event ? restingAim : aimLeftBy(shot, side), arm: drawnArm(0) };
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
  const { pieces, moment, side, help, wantedSlot = null } = content;
  const aim = aimInHand(content);
  return {
    ...movingPartsAt(pieces, moment, progress),
    pieces,
    camera,
    catapult: catapultOf(content, progress),
    arc: aim ? arcOf(pieces, side, aim, help) : [],
    guide: aim ? guideOf(pieces, side, aim, help) : [],
    marks: marksOf(content),
    shields: shieldsOf(content),
    litSlot: moment.event?.type === "slot-hit" ? moment.event.slot : wantedSlot,
  };
}
