import type { Seat } from "../../../engine/game.ts";
import { count } from "../../../engine/words.ts";
import { distance } from "../bots/evaluation.ts";
import { dataCard } from "../rules/cards.ts";
import { othersAt, willDraw, willLand } from "../rules/landing.ts";
import { missingKeys, nextTarget } from "../rules/mission.ts";
import { playerAt } from "../rules/public-state.ts";
import type { Action, Situation } from "../rules/state.ts";
import type { Place } from "../rules/station.ts";
import { isPlugged } from "../rules/stormtrooper.ts";

function whyLand(situation: Situation, seat: Seat, place: Place): string | undefined {
  const met = othersAt(situation, seat, place.id);
  if (seat === situation.state.pupil && met.length > 0)
    return "A Rebel stands there, and a combat could set them back.";
  if (met.some((other) => playerAt(situation, other).cards.length > 0)) {
    return "Landing on another player lets you take one of their Data Cards.";
  }
  if (!willDraw(situation.state)) return undefined;
  if (place.kind === "data" && isPlugged(situation, seat))
    return "Your Droid is plugged in, so you draw a Data Card there.";
  return place.kind === "force" ? "You draw a Force Card there." : undefined;
}

function whyWalk(situation: Situation, seat: Seat, place: Place): string {
  const target = nextTarget(situation, seat);
  if (place.id === target) return "Your next explosive belongs there.";
  if (place.kind === "repair" && !playerAt(situation, seat).droidActive) {
    return "It wakes your Droid, and you need a Droid to draw keys.";
  }
  const landing = willLand(situation.state) ? whyLand(situation, seat, place) : undefined;
  if (landing) return landing;
  if (target === undefined) return "From there you are best placed to get in the Rebels' way.";
  const goal = situation.station.place(target);
  if (goal.level === place.level) {
    return `It leaves you ${count(distance(situation, place, goal), "step")} from ${goal.name}, your next target.`;
  }
  return missingKeys(situation, seat).length > 0
    ? "You still need keys, and this keeps you where they can be found."
    : `It is the best place from which to make for ${goal.name}.`;
}

/** Why the hard bot suggests this action. */
export function whySuggested(situation: Situation, seat: Seat, action: Action): string {
  switch (action.type) {
    case "move": {
      const place = situation.station.place(action.to);
      if (action.piece === "figure") return whyWalk(situation, seat, place);
      return place.kind === "terminal"
        ? "With your Droid plugged in, Data Spaces give you cards."
        : "Your figure is well placed, so the roll is better spent on your Droid.";
    }
    case "finish":
    case "step":
      return "A bot cannot read this card. Choose its steps yourself, and then finish.";
    case "take":
      return missingKeys(situation, seat).some((colour) => colour === dataCard(situation, action.card).mark)
        ? "Your mission needs a key of that colour."
        : "Of the cards on offer, this one gains you most or costs them most.";
    case "discard":
      return "It is the card that you will miss least.";
    case "play":
      return "It can be played now, and the chance may not come again.";
    case "banish":
      return "From there the Pupil has a long way back to you.";
    case "choose":
      return "Of those you may choose, that Rebel is the one to hold up.";
    case "pick":
      return "Each pick beats one and loses to one, so the best plan is to be unpredictable.";
    case "stay":
      return "No move that is open to you betters your place.";
    case "stop-tape":
      return "All six of your explosives are planted. Stop the tape and win.";
    case "answer":
      return "Lord Vader has spoken to you, and he expects an answer.";
    case "decline":
      return "The card will do more for you later, so keep it.";
    case "roll":
    case "hear-intro":
    case "skip-intro":
      return "Nothing can happen until you do.";
  }
}
