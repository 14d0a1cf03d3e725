export const BOT_LEVELS = ["random", "easy", "medium", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
