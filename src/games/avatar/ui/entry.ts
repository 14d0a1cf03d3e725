import { defineEntry } from "../../../widgets/define-entry.ts";
import cover from "./art/cover.svg";

export const avatarEntry = defineEntry({
  title: "Avatar",
  cover,
  editor: () => import("./editor/index.tsx"),
  load: () => import("./index.ts"),
  lesson: () => import("../text/lesson.ts"),
});
