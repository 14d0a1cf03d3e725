import type { Game } from "../engine/game.ts";
import { oneOf, Refusal } from "../engine/refusal.ts";
import { avatar } from "./avatar/index.ts";
import { deathStar } from "./death-star/index.ts";
import { naboo } from "./naboo/index.ts";

export const GAMES: Game[] = [avatar, deathStar, naboo];

export function findGame(id: string): Game {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (game) return game;
  throw new Refusal(`There is no game "${id}". Choose ${oneOf(GAMES.map((known) => known.id))}.`);
}
