import type { GameEntry } from "../../../widgets/screen.ts";
import cover from "./cover.svg";

export const avatarEntry: GameEntry = {
  title: "Avatar",
  cover,
  load: () => import("./face.ts"),
  lesson: () => import("../lesson.ts"),
  extraPages: [],
};
