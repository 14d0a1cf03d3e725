/** What sets a game apart from one that people played by the printed rules, unaided. */
export const MARKS = ["bots", "house-rules", "hints", "seed"] as const;
export type Mark = (typeof MARKS)[number];
