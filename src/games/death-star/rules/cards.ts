import type { Seat } from "../../../engine/game.ts";
import { countDraw, isTurnFull } from "./chains.ts";
import { happen } from "./reducer.ts";
import { missingKeys, usesInnerHalf } from "./mission.ts";
import { type DataCard, named, WILD } from "./pieces.ts";
import type { Clip, Play, Scene } from "./state.ts";
import { isPlugged } from "./stormtrooper.ts";
import { playerAt } from "./public-state.ts";
import type { Effect } from "./vocabulary.ts";

export function dataCard({ station }: Scene, name: string): DataCard {
  return named(station.pieces.dataCards, name);
}

/** Shows a Data Card and puts it under the deck. The caller carries out the effects. */
export function playData(play: Play, seat: Seat, card: string, held: boolean): Effect[] {
  const { outer, inner } = dataCard(play, card);
  const inside = inner !== null && usesInnerHalf(play, seat);
  happen(play, { type: "card-played", seat, card, half: inside ? "inner" : "outer", held });
  play.state.dataDeck = [...play.state.dataDeck, card];
  return inside ? inner.effects : outer.effects;
}

/** Takes the topmost Data Card that is `wanted`. One that plays at once answers its effects. */
export function drawData(play: Play, seat: Seat, wanted: (card: string) => boolean = () => true): Effect[] {
  const { state } = play;
  const card = state.dataDeck.find(wanted);
  if (!isPlugged(play, seat) || card === undefined) {
    happen(play, { type: "thwarted", seat, obstacle: isPlugged(play, seat) ? "no-cards" : "unplugged" });
    return [];
  }
  state.dataDeck = state.dataDeck.toSpliced(state.dataDeck.indexOf(card), 1);
  countDraw(play);
  if (dataCard(play, card).kind === "event") return playData(play, seat, card, false);
  happen(play, { type: "drew", seat, card });
  return [];
}

/** Draws a key that the mission still lacks or, if it lacks none, any key. */
export function findKey(play: Play, seat: Seat): void {
  const missing = missingKeys(play, seat);
  drawData(play, seat, (name) => {
    const { kind, mark } = dataCard(play, name);
    return kind === "key" && (missing.length === 0 || [...missing, WILD].some((colour) => colour === mark));
  });
}

export function drawForce(play: Play, seat: Seat): Effect[] {
  const [card, ...rest] = play.state.forceDeck;
  if (card === undefined) {
    happen(play, { type: "thwarted", seat, obstacle: "no-cards" });
    return [];
  }
  play.state.forceDeck = [...rest, card];
  countDraw(play);
  const half = seat === play.state.pupil ? "dark" : "light";
  happen(play, { type: "force-drawn", seat, card, half });
  return named(play.station.pieces.forceCards, card)[half].effects;
}

export function discard(play: Play, seat: Seat, card: string): void {
  happen(play, { type: "discarded", seat, card });
  play.state.dataDeck = [...play.state.dataDeck, card];
}

/** A second key of one colour is spare. */
export function returnSpareKeys(play: Play, seat: Seat): void {
  const colours = new Set(play.station.pieces.colours.map(({ name }) => name));
  const kept = new Set<string>();
  for (const name of playerAt(play, seat).cards) {
    const { kind, mark } = dataCard(play, name);
    if (kind !== "key" || mark === null || !colours.has(mark)) continue;
    if (kept.has(mark)) discard(play, seat, name);
    kept.add(mark);
  }
}

function matches(clip: Clip, { kind, mark }: DataCard): boolean {
  return kind === "memory" && (clip.symbol === null || clip.symbol === mark);
}

/** Whether a seat has a Memory Bank card for a clip on show that it has not let go by. */
export function mayReact(scene: Scene, seat: Seat): boolean {
  return playableCards(scene, seat).some((name) => dataCard(scene, name).kind === "memory");
}

/** A card that could be played as soon as it was drawn could draw itself back for ever. */
export function mustWait(scene: Scene, seat: Seat, name: string): boolean {
  const { cards, justDrawn } = playerAt(scene, seat);
  const copiesIn = (names: string[]): number => names.filter((each) => each === name).length;
  return isTurnFull(scene.state) || copiesIn(justDrawn) === copiesIn(cards);
}

/** The cards that a seat may play now, in or out of turn. */
export function playableCards(scene: Scene, seat: Seat): string[] {
  const { cards, detained } = playerAt(scene, seat);
  const clips = scene.state.clips.filter(({ declined }) => !declined.includes(seat));
  if (!detained && clips.length === 0) return [];
  return [...new Set(cards)].filter((name) => {
    const card = dataCard(scene, name);
    const isItsMoment = card.kind === "escape" ? detained : clips.some((clip) => matches(clip, card));
    return isItsMoment && !mustWait(scene, seat, name);
  });
}
