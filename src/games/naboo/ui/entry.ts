import type { GameEntry } from "../../../widgets/screen.ts";
import cover from "./cover.svg";

export const nabooEntry: GameEntry = {
  title: "Battle for Naboo",
  cover,
  load: () => import("./face.ts"),
  lesson: () => import("../lesson.ts"),
  extraPages: [
    {
      path: "practice",
      label: "Practice range",
      load: () => import("./range/load.tsx").then(({ loadRange }) => loadRange()),
    },
  ],
};
