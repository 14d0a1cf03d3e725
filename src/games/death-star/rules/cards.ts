import type { Seat } from "../../../engine/game.ts";
import { countDraw, isTurnFull } from "./chains.ts";
import { emit } from "./reducer.ts";
import { missingKeys, usesInnerHalf } from "./mission.ts";
import { type DataCard, named, WILD } from "./pieces.ts";
import type { Clip, RuleContext, Situation } from "./state.ts";
import { isPlugged } from "./stormtrooper.ts";
import { playerAt } from "./public-state.ts";
import type { Effect } from "./vocabulary.ts";

export function dataCard({ station }: Situation, name: string): DataCard {
  return named(station.pieces.dataCards, name);
}

/** Shows a Data Card and puts it under the deck. The caller carries out the effects. */
export function playData(context: RuleContext, seat: Seat, card: string, held: boolean): Effect[] {
  const { outer, inner } = dataCard(context, card);
  const inside = inner !== null && usesInnerHalf(context, seat);
  emit(context, { type: "card-played", seat, card, half: inside ? "inner" : "outer", held });
  context.state.dataDeck = [...context.state.dataDeck, card];
  return inside ? inner.effects : outer.effects;
}

function copiesOf(card: string, names: string[]): number {
  return names.filter((name) => name === card).length;
}

/** Whether the deck's topmost copy of a card has just been played. Played copies lie under the others. */
function wasJustPlayed({ state }: RuleContext, card: string): boolean {
  const drawnAgain = state.players.flatMap(({ heldBack }) => heldBack);
  const playedInDeck = copiesOf(card, state.justPlayed) - copiesOf(card, drawnAgain);
  return copiesOf(card, state.dataDeck) <= playedInDeck;
}

/** Takes the topmost Data Card that is `wanted`. If it plays at once, its effects are returned. */
export function drawData(
  context: RuleContext,
  seat: Seat,
  wanted: (card: string) => boolean = () => true,
): Effect[] {
  const { state } = context;
  const card = state.dataDeck.find(wanted);
  if (!isPlugged(context, seat) || card === undefined) {
    emit(context, { type: "thwarted", seat, obstacle: isPlugged(context, seat) ? "no-cards" : "unplugged" });
    return [];
  }
  const heldBack = wasJustPlayed(context, card);
  state.dataDeck = state.dataDeck.toSpliced(state.dataDeck.indexOf(card), 1);
  countDraw(context);
  if (dataCard(context, card).kind === "event") return playData(context, seat, card, false);
  emit(context, { type: "drew", seat, card, ...(heldBack && { heldBack }) });
  return [];
}

/** Draws a key that the mission still lacks or, if it lacks none, any key. */
export function findKey(context: RuleContext, seat: Seat): void {
  const missing = missingKeys(context, seat);
  drawData(context, seat, (name) => {
    const { kind, mark } = dataCard(context, name);
    return kind === "key" && (missing.length === 0 || [...missing, WILD].some((colour) => colour === mark));
  });
}

export function drawForce(context: RuleContext, seat: Seat): Effect[] {
  const [card, ...rest] = context.state.forceDeck;
  if (card === undefined) {
    emit(context, { type: "thwarted", seat, obstacle: "no-cards" });
    return [];
  }
  context.state.forceDeck = [...rest, card];
  countDraw(context);
  const half = seat === context.state.pupil ? "dark" : "light";
  emit(context, { type: "force-drawn", seat, card, half });
  return named(context.station.pieces.forceCards, card)[half].effects;
}

export function discard(context: RuleContext, seat: Seat, card: string): void {
  emit(context, { type: "discarded", seat, card });
  context.state.dataDeck = [...context.state.dataDeck, card];
}

/** A second key of one colour is spare. */
export function returnSpareKeys(context: RuleContext, seat: Seat): void {
  const colours = new Set(context.station.pieces.colours.map(({ name }) => name));
  const kept = new Set<string>();
  for (const name of playerAt(context, seat).cards) {
    const { kind, mark } = dataCard(context, name);
    if (kind !== "key" || mark === null || !colours.has(mark)) continue;
    if (kept.has(mark)) discard(context, seat, name);
    kept.add(mark);
  }
}

function matches(clip: Clip, { kind, mark }: DataCard): boolean {
  return kind === "memory" && (clip.symbol === null || clip.symbol === mark);
}

/** Whether a seat has a Memory Bank card for a clip on show that it has not let go by. */
export function mayReact(situation: Situation, seat: Seat): boolean {
  return playableCards(situation, seat).some((name) => dataCard(situation, name).kind === "memory");
}

/** A card that could be played twice in one turn or clip could draw itself back for ever. */
export function mustWait(situation: Situation, seat: Seat, name: string): boolean {
  const { cards, heldBack } = playerAt(situation, seat);
  return isTurnFull(situation.state) || copiesOf(name, heldBack) === copiesOf(name, cards);
}

/** The cards that a seat may play now, in or out of turn. */
export function playableCards(situation: Situation, seat: Seat): string[] {
  const { cards, detained } = playerAt(situation, seat);
  const clips = situation.state.clips.filter(({ declined }) => !declined.includes(seat));
  if (!detained && clips.length === 0) return [];
  return [...new Set(cards)].filter((name) => {
    const card = dataCard(situation, name);
    const isItsMoment = card.kind === "escape" ? detained : clips.some((clip) => matches(clip, card));
    return isItsMoment && !mustWait(situation, seat, name);
  });
}
