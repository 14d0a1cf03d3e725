import type { GameContext } from "../../../engine/game.ts";
import { isSplit } from "../rules/armies.ts";
import { TURNS_BEFORE_DRAW } from "../rules/draw.ts";
import type { Naboo } from "../rules/state.ts";

const AT_EVERY_TABLE = [
  "Your seat gives you your side. Both launching pads are on the near edge.",
  "Every shot scatters a little, as a toy's would. The aiming arc and assisted shots are our additions. After two misses at the wall in a turn, assisted shots are as steady as aimed ones.",
  "A sphere that stays in a slot counts, even if it never touched the wall. One that rests on a divider is a miss.",
  "Figures that a wall shot knocks over are put back. A LAUNCH that misses is not taken again.",
  "A figure has fallen if it leans more than 20°, or its base is on or past a line of its square, whatever pushed it. One that is only nudged is put back in the middle of its square.",
  "If your own shot takes your last figure, you lose. If it takes both sides' last figures, the game is drawn.",
  "A move may bend, slip diagonally between two figures and pass by enemies. It may be shorter than the roll, or not made at all. Diagonal squares are next to each other.",
  "To attack an enemy that is already beside you, step out and back in. That needs a free square next to you.",
  "You choose the order of your attacks, and may stop after any win.",
  "A zone holds one figure, is entered and attacked only from its doors, and is no short cut. It is yours only while you stand in it. A figure that has just moved in may attack enemies at its doors.",
  "After a win at a zone, you may fight other enemies before you step in, but if you lose you cannot step in. Stepping in ends your turn.",
  "On ESCAPE you always roll, and then free as few as you like. A figure whose starting spot is taken uses another of its side's, or waits if none is free. It cannot attack on arrival.",
  "If nothing can move, or nobody can be freed, the turn passes.",
  "If a turn timer runs out, it shoots for MOVE, rolls, frees figures and takes a won zone for you. It passes up a move, a launch or a fight.",
  `You may resign, and a side with nobody left loses. After turn ${TURNS_BEFORE_DRAW} you may offer a draw, once a turn, to people on the other side. Every person must accept.`,
];

const IN_TEAMS =
  "The partner in the earlier seat plays first. If one partner leaves, the other takes over their turns and figures.";
const SHARED_ARMY = "The partner who plays next rolls to defend.";
const SPLIT_ARMY =
  "A figure's own commander rolls to defend it. ESCAPE frees either partner's figures. A commander with no figures loses the whole turn, and nobody takes it over.";

/** What we decided or added where the rulebook says nothing, or could be read two ways. */
export function rulings({ options, players }: GameContext<Naboo>): string[] {
  const list = [...AT_EVERY_TABLE];
  if (players.length === 4) list.push(IN_TEAMS, isSplit(options, players.length) ? SPLIT_ARMY : SHARED_ARMY);
  if (options.turnLimit > 0)
    list.push("The turn limit is our addition. If zones and figures are level, nobody wins.");
  if (options.headStart !== "none")
    list.push("By a house rule, one side starts with a figure in the middle zone.");
  return list;
}
