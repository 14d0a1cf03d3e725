import type { Chance } from "../../../engine/chance.ts";
import { deckOf, type Pieces } from "../rules/pieces.ts";
import { copyPublicState } from "../rules/public-state.ts";
import { COMBAT_MOVES, type State, type View } from "../rules/state.ts";
import type { Cue } from "../tape/cue.ts";

/**
 * A state that fits the view of a game under way, with a tape that says nothing until it ends. Within one turn a
 * guessed line adds only noise, and writing a tape takes longer than searching the turn.
 */
export function quietSample(pieces: Pieces, view: View, chance: Chance): State {
  const unseen = deckOf(pieces.dataCards);
  for (const { cards } of view.players) for (const card of cards) unseen.splice(unseen.indexOf(card), 1);
  const end: Cue = {
    at: view.tapeLength,
    kind: "destruction",
    text: "",
    who: null,
    effects: [],
    symbol: null,
  };
  const [choice] = view.choices;
  const hasPicked = choice?.kind === "duel" && choice.picked !== null;
  return Object.assign(copyPublicState(view), {
    dataDeck: chance.shuffled(unseen),
    forceDeck: chance.shuffled(deckOf(pieces.forceCards)),
    tape: [end],
    nextCue: 0,
    firstPick: hasPicked ? (view.ownPick ?? chance.pick(COMBAT_MOVES)) : null,
  });
}
