import type { Ladder } from "../../../engine/ladder.ts";

export const LADDER: Ladder = {
  rungs: [
    {
      id: "cadet",
      opponent: "Widget",
      title: "Widget, the lost cadet",
      line: "Is this the way to the reactor? They all look alike.",
      terms: "One easy bot, and no clock. You have a head start.",
      seats: [null, { name: "Widget", bot: "easy" }],
      options: { pace: "relaxed", headStart: [true, false] },
    },
    {
      id: "stowaway",
      opponent: "Sprocket",
      title: "Sprocket, the stowaway",
      line: "Nobody knows we are aboard. I have told everyone so.",
      terms: "Three easy bots, and no clock.",
      seats: [
        null,
        { name: "Sprocket", bot: "easy" },
        { name: "Widget", bot: "easy" },
        { name: "Cog", bot: "easy" },
      ],
      options: { pace: "relaxed" },
    },
    {
      id: "sapper",
      opponent: "Gizmo",
      title: "Gizmo, the sapper",
      line: "Six explosives each. I have tested only one of mine.",
      terms: "A medium bot and an easy one, in a race against the tape.",
      seats: [null, { name: "Gizmo", bot: "medium" }, { name: "Sprocket", bot: "easy" }],
      options: { pace: "race" },
    },
    {
      id: "courier",
      opponent: "Bolt",
      title: "Bolt, the courier",
      line: "I will be out of here before that tape has warmed up.",
      terms: "Two medium bots, in a race against the tape.",
      seats: [null, { name: "Bolt", bot: "medium" }, { name: "Gizmo", bot: "medium" }],
      options: { pace: "race" },
    },
    {
      id: "saboteur",
      opponent: "Rivet",
      title: "Rivet, the old saboteur",
      line: "I helped to build this station. I know which bolts are loose.",
      terms: "A hard bot and four medium ones, in a race. Each bot has a head start.",
      seats: [
        null,
        { name: "Rivet", bot: "hard" },
        { name: "Bolt", bot: "medium" },
        { name: "Gizmo", bot: "medium" },
        { name: "Cog", bot: "medium" },
        { name: "Sprocket", bot: "medium" },
      ],
      options: { pace: "race", headStart: [false, true, true, true, true, true] },
    },
  ],
  daily: [
    {
      terms: "Two medium bots, and no clock.",
      seats: [null, { name: "Cog", bot: "medium" }, { name: "Bolt", bot: "medium" }],
      options: { pace: "relaxed" },
    },
    {
      terms: "A medium bot and an easy one, and no clock.",
      seats: [{ name: "Gizmo", bot: "medium" }, null, { name: "Widget", bot: "easy" }],
      options: { pace: "relaxed" },
    },
    {
      terms: "A medium bot and two easy ones, and no clock.",
      seats: [
        { name: "Sprocket", bot: "easy" },
        { name: "Rivet", bot: "medium" },
        null,
        { name: "Widget", bot: "easy" },
      ],
      options: { pace: "relaxed" },
    },
  ],
};
