import type { NamedPlayer, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { count } from "../../../engine/words.ts";
import { distance } from "../bots/evaluation.ts";
import { othersAt, willDraw, willLand } from "../rules/landing.ts";
import { nextTarget, targetsOf } from "../rules/mission.ts";
import { isFreeTerminal } from "../rules/movement.ts";
import { playerAt } from "../rules/public-state.ts";
import type { Piece, Situation } from "../rules/state.ts";
import type { Place } from "../rules/station.ts";
import { isPlugged } from "../rules/stormtrooper.ts";
import { type Threat, threatAt } from "../rules/threats.ts";
import { roomToReach } from "./needs.ts";
import { shortName } from "./places.ts";
import { BOARD } from "./screen.ts";

export type GainKind = "plant" | "wake" | "combat" | "rob" | "data" | "force" | "plug";

interface Gain {
  kind: GainKind;
  words: string;
}

/** What a player would find at a destination. */
export interface Prospect {
  /** What the move would bring first, if anything. */
  gain: GainKind | null;
  /** That gain in a few words, or else what the place is. */
  headline: string;
  /** What else it would bring, and how near it is to where the player must go. */
  details: string[];
  warning: string | null;
}

const WARNINGS: Record<Threat, string> = {
  arrest: "In the Stormtrooper's sights",
  unplugging: "In the Stormtrooper's sights",
  search: "About to be searched",
};

function arrival(situation: Situation, seat: Seat, to: Place): Gain | null {
  if (to.id === nextTarget(situation, seat)) return { kind: "plant", words: "Plant explosive" };
  const wakes = to.kind === "repair" && !playerAt(situation, seat).droidActive;
  return wakes ? { kind: "wake", words: "Wake Droid" } : null;
}

function meeting(situation: Situation, players: NamedPlayer[], seat: Seat, to: Place): Gain | null {
  if (!willLand(situation.state)) return null;
  const isPupil = seat === situation.state.pupil;
  const met = othersAt(situation, seat, to.id).filter(
    (other) => isPupil || playerAt(situation, other).cards.length > 0,
  );
  if (met.length === 0) return null;
  const whom = met.length === 1 ? at(players, at(met, 0)).name : "a player";
  return isPupil ? { kind: "combat", words: `Attack ${whom}` } : { kind: "rob", words: `Rob ${whom}` };
}

function draw(situation: Situation, seat: Seat, { kind }: Place): Gain | null {
  if (!willDraw(situation.state)) return null;
  if (kind === "data" && isPlugged(situation, seat)) return { kind, words: "Data Card" };
  return kind === "force" ? { kind, words: "Force Card" } : null;
}

/** What a place is, when a move there brings nothing. */
function withoutGain(situation: Situation, seat: Seat, to: Place): string {
  switch (to.kind) {
    case "blank":
      return "Corridor";
    case "data":
    case "force":
      return willDraw(situation.state) ? "No card: unplugged" : "No card this time";
    case "conduit":
      return "Garbage Conduit";
    case "gantry":
      return "Gantry";
    case "control":
    case "site": {
      const isPlanted = playerAt(situation, seat).planted[targetsOf(situation, seat).indexOf(to.id)];
      return seat !== situation.state.pupil && isPlanted === false ? "Too soon to plant" : "Nothing to plant";
    }
    default:
      return shortName(to.name);
  }
}

function stepsLeft(situation: Situation, seat: Seat, to: Place): string[] {
  const place = roomToReach(situation, seat);
  if (!place || place === to || place.level !== to.level) return [];
  const steps = distance(situation, to, place);
  return Number.isFinite(steps) ? [`${shortName(place.name)} in ${count(steps, "step")}`] : [];
}

/** A Droid finds nothing outside a terminal, so what matters is how far the next free one is. */
function droidHeadline(situation: Situation, seat: Seat, to: Place): string {
  if (isPlugged(situation, seat)) return "Unplug Droid";
  const free = situation.station.places.filter((place) => isFreeTerminal(situation, place));
  const steps = Math.min(...free.map((terminal) => distance(situation, to, terminal)));
  return Number.isFinite(steps) ? `Terminal in ${count(steps, "step")}` : "No free terminal";
}

export function prospectOf(
  situation: Situation,
  players: NamedPlayer[],
  { seat, piece, place }: { seat: Seat; piece: Piece; place: Place },
): Prospect {
  const threat = threatAt(situation, seat, piece, place);
  const warning = threat && WARNINGS[threat];
  if (piece === "droid") {
    if (place.kind === "terminal") return { gain: "plug", headline: "Plug Droid in", details: [], warning };
    return { gain: null, headline: droidHeadline(situation, seat, place), details: [], warning };
  }
  const [first, ...others] = [
    arrival(situation, seat, place),
    meeting(situation, players, seat, place),
    draw(situation, seat, place),
  ].filter((gain) => gain !== null);
  const way = stepsLeft(situation, seat, place);
  // A blank corridor has nothing to tell but how near it is.
  const [headline = "", ...details] = first
    ? [first.words, ...others.map(({ words }) => words), ...way]
    : [...(place.kind === "blank" && way.length > 0 ? [] : [withoutGain(situation, seat, place)]), ...way];
  return { gain: first?.kind ?? null, headline, details, warning };
}

/** All of a prospect, after the words that name its move, for a screen reader. */
export function prospectInWords(move: string, { headline, details, warning }: Prospect): string {
  const tag = [
    ...(move.endsWith(headline) ? [] : [headline]),
    ...(warning ? [`${BOARD.danger} ${warning}`] : []),
  ];
  return `${[move, ...tag, ...details].join(". ")}.`;
}
