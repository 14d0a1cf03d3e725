import type { NamedPlayer, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { allOf, capitalised, count } from "../../../engine/words.ts";
import { colourName } from "./labels.ts";
import { missionOf, targetsOf } from "../rules/mission.ts";
import type { Situation } from "../rules/state.ts";
import type { Place, PlaceKind } from "../rules/station.ts";
import { nextMarch } from "../rules/threats.ts";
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
  if (nextMarch(situation).at(-1) === place)
    sentences.push("The Stormtrooper lands here when the die next shows him.");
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
