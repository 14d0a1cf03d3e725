import { defineEntry } from "../../../widgets/define-entry.ts";
import cover from "./art/cover.svg";

export const avatarEntry = defineEntry({
  title: "Avatar",
  cover,
  hasEditions: true,
  load: () => import("./index.ts"),
  lesson: () => import("../text/lesson.ts"),
});
