import type { Chance } from "../../../engine/chance.ts";
import type { Viewer } from "../../../engine/game.ts";
import { stretched, writeTape } from "../tape/write.ts";
import { planFor } from "./pace.ts";
import { deckOf, type Pieces } from "./pieces.ts";
import { COMBAT_MOVES, type DeathStar, type Event, type Options, type State, type View } from "./state.ts";
import { copyPublicState } from "./public-state.ts";
import { applyEvent } from "./reducer.ts";

export function viewOf(state: State, viewer: Viewer): View {
  const [choice] = state.choices;
  const isOwn = choice?.kind === "duel" && choice.picked === viewer;
  return Object.assign(copyPublicState(state), { ownPick: isOwn ? state.firstPick : null });
}

/** A new view with an event applied to it. */
export function viewAfter(before: View, event: Event, pieces: Pieces): View {
  const view = { ...copyPublicState(before), ownPick: before.ownPick };
  applyEvent(view, event, pieces);
  return view;
}

/** Shuffles the cards that nobody holds, and writes another tape for the time that is left. */
export function sampleState(
  { pieces, lines }: DeathStar["edition"],
  { pace }: Options,
  view: View,
  chance: Chance,
): State {
  const unseen = deckOf(pieces.dataCards);
  for (const card of view.players.flatMap(({ cards }) => cards)) unseen.splice(unseen.indexOf(card), 1);
  const turnLengths = view.players.map(({ allowance }) => allowance);
  const tape = stretched(writeTape(pieces, lines, planFor(pace, turnLengths), chance), view.tapeLength);
  const now = pace === "relaxed" ? view.elapsed : view.asked - view.zero;
  const pending = tape.filter(
    ({ at: time, kind }) =>
      (view.started ? time > now : time >= 0) ||
      kind === "destruction" ||
      (kind === "alarm" && !view.innerOpen) ||
      (kind === "pupil" && view.pupil === null),
  );
  const [choice] = view.choices;
  const hasPicked = choice?.kind === "duel" && choice.picked !== null;
  return Object.assign(copyPublicState(view), {
    dataDeck: chance.shuffled(unseen),
    forceDeck: chance.shuffled(deckOf(pieces.forceCards)),
    tape: pending,
    nextCue: 0,
    firstPick: hasPicked ? (view.ownPick ?? chance.pick(COMBAT_MOVES)) : null,
  });
}
