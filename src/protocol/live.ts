import type { Seat } from "../engine/game.ts";

export const REACTIONS = ["cheer", "laugh", "gasp", "groan", "heart"] as const;
export type Reaction = (typeof REACTIONS)[number];

/**
 * What a person shows the other screens in passing. It is never stored or answered, and may be lost.
 * A `preview` is a move that is still being made, such as an aim, as numbers that only its game's screen understands.
 * One with no numbers says that it has been given up.
 */
export type LiveMessage = { kind: "reaction"; reaction: Reaction } | { kind: "preview"; values: number[] };

/** A live message as the other connections get it. */
export type SentLiveMessage = LiveMessage & { person: number; seat: Seat | null };
