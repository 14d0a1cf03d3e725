import type { NamedPlayer, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { allOf, capitalised, count } from "../../../engine/words.ts";
import { colourName } from "./labels.ts";
import { othersAt, willDraw, willLand } from "../rules/landing.ts";
import { missingKeys, missionOf, nextTarget, targetsOf, towerObstacle } from "../rules/mission.ts";
import { OUTER_EXPLOSIVES } from "../rules/pieces.ts";
import type { Piece, Situation } from "../rules/state.ts";
import type { Place, PlaceKind } from "../rules/station.ts";
import { isPlugged } from "../rules/stormtrooper.ts";
import { playerAt, seatsFrom } from "../rules/public-state.ts";

/** What a touch on a place, a player or a card explains. */
export interface Note {
  title: string;
  /** The rooms of a Mission Card, in order. */
  rooms?: { name: string; isPlanted: boolean }[];
  sentences: string[];
}

const PLACES: Record<PlaceKind, string> = {
  blank: "Nothing happens here.",
  data: "Land here to draw a Data Card, if your Droid is plugged in.",
  force: "Land here to draw a Force Card.",
  conduit: "One step takes you to any other Garbage Conduit.",
  docking: "Every Rebel starts here.",
  repair: "Enter once to wake your Droid.",
  barracks: "The Stormtrooper starts here.",
  detention: "Prisoners wait here for an escape.",
  control: "The first three explosives go in Control Centers, in mission order.",
  site: "The fourth and fifth explosives go in Power Conduits.",
  terminal: "A Droid plugged in here lets its Rebel draw Data Cards.",
  tower: "The way up. It needs the alarm, three explosives planted and a key of the colour it shows.",
  gantry: "A bridge to the core. It needs both keys on your Mission Card.",
  panel: "The sixth explosive goes here.",
};

export function placeNote(situation: Situation, players: NamedPlayer[], place: Place, whyNot?: string): Note {
  const sentences = [...(whyNot ? [whyNot] : []), PLACES[place.kind]];
  for (const seat of seatsFrom(situation.state, 0)) {
    const { figure, droid, planted } = playerAt(situation, seat);
    const { name } = at(players, seat);
    if (figure === place.id) sentences.push(`${name} is here.`);
    if (droid === place.id) sentences.push(`${name}'s Droid is here.`);
    if (planted[targetsOf(situation, seat).indexOf(place.id)])
      sentences.push(`${name} has an explosive here.`);
  }
  if (situation.state.trooper === place.id)
    sentences.push("The Stormtrooper is here. He detains whoever he lands on.");
  return { title: capitalised(place.name), sentences };
}

/** What a screen reader is told of a room that is ticked off. */
export const PLANTED = "planted";

export function playerNote(situation: Situation, players: NamedPlayer[], seat: Seat): Note {
  const { cards, dark, planted } = playerAt(situation, seat);
  const isPupil = seat === situation.state.pupil;
  const rooms = targetsOf(situation, seat).map((id, explosive) => ({
    name: situation.station.place(id).name,
    isPlanted: at(planted, explosive),
  }));
  return {
    title: `${at(players, seat).name}, ${colourName(seat)}`,
    ...(!isPupil && { rooms }),
    sentences: [
      isPupil
        ? "The Pupil wins if the countdown ends."
        : `Keys for the bridge: ${allOf(missionOf(situation, seat).keys)}.`,
      cards.length > 0 ? `Holds ${allOf(cards)}.` : "Holds no Data Cards.",
      `${count(dark, "dark side point")}. Whoever has most when Lord Vader calls becomes his Pupil.`,
    ],
  };
}

/** The one thing that a player needs next. */
export function goal(situation: Situation, seat: Seat): string {
  const { station, state } = situation;
  const { detained, droidActive, planted, figure } = playerAt(situation, seat);
  const target = nextTarget(situation, seat);
  const explosive = planted.indexOf(false);
  const missing = missingKeys(situation, seat);
  if (seat === state.pupil) return "Land on Rebels to fight them. You win if the countdown ends.";
  if (target === undefined) return "All six are planted. Stop the tape!";
  if (detained) return "Detained: wait for the escape, or play an escape card.";
  if (!droidActive && missing.length > 0) return `Enter ${station.room("repair").name} to wake your Droid.`;
  if (missing.length > 0 && !isPlugged(situation, seat))
    return "Plug your Droid into a terminal, to draw keys.";
  const plant = `Plant explosive ${explosive + 1} in ${station.place(target).name}.`;
  const collect = `Land on Data Spaces or players: you need ${allOf(missing)}.`;
  if (explosive < OUTER_EXPLOSIVES) return plant;
  const { level, kind } = station.place(figure);
  if (level !== "outer" || kind === "tower") {
    return level === "inner" && station.place(target).kind === "panel" && missing.length > 0
      ? collect
      : plant;
  }
  if (!state.innerOpen) return missing.length > 0 ? collect : "Stay near a tower until the alarm sounds.";
  const open = station.towers.filter((tower) => !towerObstacle(situation, seat, tower));
  return open.length > 0 ? `Go up ${open.map(({ name }) => name).join(" or ")}.` : collect;
}

/** What a move would bring, in a few words, or else where it goes. */
export function moveSummary(
  situation: Situation,
  players: NamedPlayer[],
  seat: Seat,
  piece: Piece,
  to: Place,
): string {
  const { state } = situation;
  const { planted, droidActive } = playerAt(situation, seat);
  if (piece === "droid") return to.kind === "terminal" ? "Plug your Droid in" : "Move your Droid";
  if (to.id === nextTarget(situation, seat)) return `Plant explosive ${planted.indexOf(false) + 1}`;
  if (to.kind === "repair" && !droidActive) return "Wake your Droid";
  if (!willLand(state)) return "Move here";
  const met = othersAt(situation, seat, to.id);
  const victim = met.find((other) => seat === state.pupil || playerAt(situation, other).cards.length > 0);
  if (victim !== undefined) {
    const { name } = at(players, victim);
    return seat === state.pupil ? `Fight ${name}` : `Rob ${name}`;
  }
  if (!willDraw(state)) return "Move here";
  if (to.kind === "data" && isPlugged(situation, seat)) return "Draw a Data Card";
  return to.kind === "force" ? "Draw a Force Card" : "Move here";
}
