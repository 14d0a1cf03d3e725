import { defineEntry } from "../../../widgets/define-entry.ts";
import cover from "./cover.svg";

export const avatarEntry = defineEntry({
  title: "Avatar",
  cover,
  hasEditions: true,
  load: () => import("./face.ts"),
  lesson: () => import("../lesson.ts"),
});
