import { defineEntry } from "../../../widgets/define-entry.ts";
import type { DeathStar } from "../rules/state.ts";
import cover from "./cover.svg";
import exampleCueSheet from "./example-tape.vtt?no-inline";

export const deathStarEntry = defineEntry({
  title: "Assault on the Death Star",
  cover,
  editor: () => import("./editor/index.tsx"),
  exampleCueSheet,
  load: () => import("./index.ts"),
  lesson: () => import("../text/lesson.ts"),
  extraPages: [
    {
      path: "tape",
      label: "Tape only",
      load: (builtInEdition: () => Promise<DeathStar["edition"]>) =>
        import("./tape-only/load.tsx").then(({ tapeOnlyPage }) => tapeOnlyPage(builtInEdition)),
    },
  ],
});
