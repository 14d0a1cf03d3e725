import { defineEntry } from "../../../widgets/define-entry.ts";
import type { Pieces } from "../rules/pieces.ts";
import { DAILY_SHOTS_LINK, RANGE_TITLE, TITLE } from "../text/options.ts";
import cover from "./cover.svg";

export const nabooEntry = defineEntry({
  title: TITLE,
  cover,
  editor: () => import("./editor/index.tsx"),
  load: () => import("./index.ts"),
  lesson: () => import("../text/lesson.ts"),
  extraPages: [
    {
      path: "practice",
      label: RANGE_TITLE,
      dailyLabel: DAILY_SHOTS_LINK,
      load: (builtInEdition: () => Promise<Pieces>) =>
        import("./range/load.tsx").then(({ loadRange }) => loadRange(builtInEdition)),
    },
  ],
});
