import type { GameEntry } from "../../../widgets/screen.ts";
import cover from "./cover.svg";

export const deathStarEntry: GameEntry = {
  cover,
  load: () => import("./index.ts"),
  lesson: () => import("../lesson.ts"),
  sideShows: [{ path: "tape", label: "Tape only", load: () => import("./tape-only/TapeOnly.tsx") }],
};
