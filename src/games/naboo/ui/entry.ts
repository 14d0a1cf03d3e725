import { defineEntry } from "../../../widgets/define-entry.ts";
import cover from "./cover.svg";

export const nabooEntry = defineEntry({
  title: "Battle for Naboo",
  cover,
  hasEditions: true,
  load: () => import("./index.ts"),
  lesson: () => import("../text/lesson.ts"),
  extraPages: [
    {
      path: "practice",
      label: "Practice range",
      load: () => import("./range/load.tsx").then(({ loadRange }) => loadRange()),
    },
  ],
});
