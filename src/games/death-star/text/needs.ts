import type { Seat } from "../../../engine/game.ts";
import { allOf } from "../../../engine/words.ts";
import { missingKeys, nextTarget, towerObstacle } from "../rules/mission.ts";
import { OUTER_EXPLOSIVES } from "../rules/pieces.ts";
import { playerAt } from "../rules/public-state.ts";
import type { Situation } from "../rules/state.ts";
import type { Place } from "../rules/station.ts";
import { isPlugged } from "../rules/stormtrooper.ts";
import { shortName, towerLetter } from "./places.ts";

/** The one thing that a player needs next. */
export interface Need {
  kind: "combat" | "stop" | "escape" | "wake" | "plug" | "plant" | "keys" | "alarm" | "tower";
  /** As advice to the player. */
  sentence: string;
  /** In a few words, for the whole room to read. */
  brief: string;
}

const FIXED_NEEDS = {
  combat: {
    kind: "combat",
    sentence: "Land on Rebels to start a combat. You win if the countdown ends.",
    brief: "Hunt the Rebels",
  },
  stop: { kind: "stop", sentence: "All six are planted. Stop the tape!", brief: "Stop the tape!" },
  escape: {
    kind: "escape",
    sentence: "Detained: wait for the escape, or play an escape card.",
    brief: "Escape detention",
  },
  plug: {
    kind: "plug",
    sentence: "Plug your Droid into a terminal, to draw keys.",
    brief: "Plug in the Droid",
  },
  alarm: {
    kind: "alarm",
    sentence: "Stay near a tower until the alarm sounds.",
    brief: "Wait for the alarm",
  },
} satisfies Record<string, Need>;

function wake(place: Place): Need {
  return { kind: "wake", sentence: `Enter ${place.name} to wake your Droid.`, brief: "Wake the Droid" };
}

function plant(explosive: number, place: Place): Need {
  const sentence = `Plant explosive ${explosive + 1} in ${place.name}.`;
  return { kind: "plant", sentence, brief: `Plant in ${shortName(place.name)}` };
}

function collect(colours: string[]): Need {
  const sentence = `Land on Data Spaces or players: you need ${allOf(colours)}.`;
  return {
    kind: "keys",
    sentence,
    brief: colours.length === 1 ? `Find the ${allOf(colours)} key` : "Find keys",
  };
}

function goUp(towers: Place[]): Need {
  const sentence = `Go up ${towers.map(({ name }) => name).join(" or ")}.`;
  const letters = towers.map(({ number }) => towerLetter(number));
  const brief = towers.length > 2 ? "Go up a tower" : `Go up Tower ${letters.join(" or ")}`;
  return { kind: "tower", sentence, brief };
}

export function nextNeed(situation: Situation, seat: Seat): Need {
  const { station, state } = situation;
  const { detained, droidActive, planted, figure } = playerAt(situation, seat);
  const target = nextTarget(situation, seat);
  const explosive = planted.indexOf(false);
  const missing = missingKeys(situation, seat);
  if (seat === state.pupil) return FIXED_NEEDS.combat;
  if (target === undefined) return FIXED_NEEDS.stop;
  if (detained) return FIXED_NEEDS.escape;
  if (!droidActive && missing.length > 0) return wake(station.room("repair"));
  if (missing.length > 0 && !isPlugged(situation, seat)) return FIXED_NEEDS.plug;
  const room = station.place(target);
  if (explosive < OUTER_EXPLOSIVES) return plant(explosive, room);
  const { level, kind } = station.place(figure);
  if (level !== "outer" || kind === "tower") {
    const isBarred = level === "inner" && room.kind === "panel" && missing.length > 0;
    return isBarred ? collect(missing) : plant(explosive, room);
  }
  if (!state.innerOpen) return missing.length > 0 ? collect(missing) : FIXED_NEEDS.alarm;
  const open = station.towers.filter((tower) => !towerObstacle(situation, seat, tower));
  return open.length > 0 ? goUp(open) : collect(missing);
}

/** The room that a player's figure is making for. The Pupil has none, and nor has a Rebel who has planted all six. */
export function roomToReach(situation: Situation, seat: Seat): Place | undefined {
  const { station } = situation;
  if (nextNeed(situation, seat).kind === "wake") return station.room("repair");
  const target = seat === situation.state.pupil ? undefined : nextTarget(situation, seat);
  return target === undefined ? undefined : station.place(target);
}
