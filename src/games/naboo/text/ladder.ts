import type { Ladder } from "../../../engine/ladder.ts";

export const LADDER: Ladder = {
  rungs: [
    {
      id: "recruit",
      opponent: "Widget",
      title: "Widget, the recruit",
      line: "Which end of the catapult goes towards you?",
      terms: "A quick battle with a bot that plays at random. You see the full arc.",
      seats: [null, { name: "Widget", bot: "random" }],
      options: { turnLimit: 15, aimHelp: ["full", "short"] },
    },
    {
      id: "loader",
      opponent: "Sprocket",
      title: "Sprocket, the loader",
      line: "They let me fire it today. Nobody is quite sure why.",
      terms: "You lead Naboo against an easy bot, and see the full arc.",
      seats: [null, { name: "Sprocket", bot: "easy" }],
      options: { aimHelp: ["full", "short"] },
    },
    {
      id: "engineer",
      opponent: "Gizmo",
      title: "Gizmo, the engineer",
      line: "I have worked out the angles. You may keep the droids.",
      terms: "You lead the Trade Federation against a medium bot.",
      seats: [{ name: "Gizmo", bot: "medium" }, null],
      options: {},
    },
    {
      id: "captain",
      opponent: "Bolt",
      title: "Bolt, the captain",
      line: "Two against two. Do try to keep your partner awake.",
      terms: "You and an easy partner face two medium bots.",
      seats: [
        null,
        { name: "Bolt", bot: "medium" },
        { name: "Widget", bot: "easy" },
        { name: "Cog", bot: "medium" },
      ],
      options: {},
    },
    {
      id: "general",
      opponent: "Rivet",
      title: "Rivet, the general",
      line: "I do not miss. I sometimes choose another target.",
      terms: "A hard bot, which has a head start. You aim with no arc.",
      seats: [null, { name: "Rivet", bot: "hard" }],
      options: { headStart: "federation", aimHelp: ["none", "short"] },
    },
  ],
  daily: [
    {
      terms: "A quick battle. You lead Naboo against a medium bot.",
      seats: [null, { name: "Cog", bot: "medium" }],
      options: { turnLimit: 15 },
    },
    {
      terms: "A quick battle. You lead the Trade Federation against a medium bot.",
      seats: [{ name: "Gizmo", bot: "medium" }, null],
      options: { turnLimit: 15 },
    },
    {
      terms: "A full battle. You lead Naboo against an easy bot, which has a head start.",
      seats: [null, { name: "Sprocket", bot: "easy" }],
      options: { headStart: "federation" },
    },
  ],
};
