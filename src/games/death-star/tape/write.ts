import type { Chance } from "../../../engine/chance.ts";
import { at } from "../../../engine/lists.ts";
import type { Pieces, Room } from "../rules/pieces.ts";
import { ANY_ROOM } from "../rules/vocabulary.ts";
import { type Cue, type CueKind, type TapeLine, speakingTime } from "./cue.ts";
import { schedule, type Slot, type TapePlan } from "./schedule.ts";

const INTRO_LINES = 3;

/** Deals a kind's lines without repeating one until all have been heard. */
function dealer(lines: TapeLine[], chance: Chance): (kind: CueKind) => TapeLine {
  const piles = new Map<CueKind, TapeLine[]>();
  return (kind) => {
    const left = piles.get(kind) ?? [];
    const pile = left.length > 0 ? left : chance.shuffled(lines.filter((line) => line.kind === kind));
    piles.set(kind, pile.slice(1));
    return at(pile, 0);
  };
}

function cueFrom(line: Omit<TapeLine, "use">, slot: Slot, pieces: Pieces, chance: Chance): Cue {
  const picked: Room[] = [];
  const effects = line.effects.map((effect) => {
    const kinds = "place" in effect ? ANY_ROOM.get(effect.place) : undefined;
    if (!kinds) return effect;
    const rooms = pieces.rooms.filter(({ kind }) => kinds.includes(kind));
    const fresh = rooms.filter((room) => !picked.includes(room));
    const room = chance.pick(fresh.length > 0 ? fresh : rooms);
    picked.push(room);
    return { ...effect, place: room.id };
  });
  const text = line.text
    .replaceAll("{planet}", () => pieces.planet)
    .replaceAll("{room}", () => picked.shift()?.name ?? "");
  return { at: slot.at, kind: slot.kind, symbol: slot.symbol, text, who: line.who, effects };
}

/** Writes a new tape from the edition's lines. */
export function writeTape(pieces: Pieces, lines: TapeLine[], plan: TapePlan, chance: Chance): Cue[] {
  const suited = lines.filter(({ use }) => use === "both" || use === plan.use);
  const deal = dealer(suited, chance);
  const cue = (slot: Slot): Cue => cueFrom(deal(slot.kind), slot, pieces, chance);
  const symbols = plan.use === "box" ? pieces.symbols.map(() => null) : pieces.symbols;

  const tape = [cue({ at: 0, kind: "start", symbol: null })];
  while (tape.length <= INTRO_LINES) {
    const line = cue({ at: 0, kind: "intro", symbol: null });
    tape.unshift({ ...line, at: at(tape, 0).at - speakingTime(line.text) });
  }
  const end = cue({ at: plan.length, kind: "destruction", symbol: null });
  return [...tape, ...schedule(plan, symbols, chance).map(cue), end];
}

/** The same cues, closer together or further apart. */
export function stretched(tape: Cue[], length: number): Cue[] {
  const factor = length / at(tape, tape.length - 1).at;
  return factor === 1 ? tape : tape.map((cue) => ({ ...cue, at: Math.round(cue.at * factor) }));
}

/** A cue sheet's tape, with its rooms drawn and its names filled in. */
export function filledIn(tape: Cue[], pieces: Pieces, chance: Chance): Cue[] {
  return tape.map((cue) => ({ ...cue, ...cueFrom(cue, cue, pieces, chance) }));
}
