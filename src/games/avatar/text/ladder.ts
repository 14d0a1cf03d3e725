import type { Ladder } from "../../../engine/ladder.ts";

export const LADDER: Ladder = {
  rungs: [
    {
      id: "sightseer",
      opponent: "Widget",
      title: "Widget, the sightseer",
      line: "Go on ahead. I want to look at these ferns.",
      terms: "One easy bot. You start 2 points ahead.",
      seats: [null, { name: "Widget", bot: "easy" }],
      options: { headStart: [2, 0] },
    },
    {
      id: "scout",
      opponent: "Sprocket",
      title: "Sprocket, the new scout",
      line: "I brought a friend, and between us we have nearly one plan.",
      terms: "Two easy bots, on even terms.",
      seats: [null, { name: "Sprocket", bot: "easy" }, { name: "Widget", bot: "easy" }],
      options: {},
    },
    {
      id: "botanist",
      opponent: "Gizmo",
      title: "Gizmo, the botanist",
      line: "I have counted every woodsprite. Some of them twice.",
      terms: "One medium bot, on even terms.",
      seats: [null, { name: "Gizmo", bot: "medium" }],
      options: {},
    },
    {
      id: "rider",
      opponent: "Bolt",
      title: "Bolt, the sky rider",
      line: "Three of us, one of you, and I am already there.",
      terms: "Three medium bots, on even terms.",
      seats: [
        null,
        { name: "Bolt", bot: "medium" },
        { name: "Gizmo", bot: "medium" },
        { name: "Cog", bot: "medium" },
      ],
      options: {},
    },
    {
      id: "warden",
      opponent: "Rivet",
      title: "Rivet, warden of the Tree",
      line: "This forest was quiet before you came.",
      terms: "A hard bot and two medium ones. Each starts 1 point ahead.",
      seats: [
        null,
        { name: "Rivet", bot: "hard" },
        { name: "Bolt", bot: "medium" },
        { name: "Cog", bot: "medium" },
      ],
      options: { headStart: [0, 1, 1, 1] },
    },
  ],
  daily: [
    { terms: "A duel with one medium bot.", seats: [null, { name: "Cog", bot: "medium" }], options: {} },
    {
      terms: "Three at the table, with two medium bots.",
      seats: [{ name: "Gizmo", bot: "medium" }, null, { name: "Bolt", bot: "medium" }],
      options: {},
    },
    {
      terms: "A full table, with one medium bot and two easy ones.",
      seats: [
        { name: "Widget", bot: "easy" },
        { name: "Cog", bot: "medium" },
        null,
        { name: "Sprocket", bot: "easy" },
      ],
      options: {},
    },
  ],
};
