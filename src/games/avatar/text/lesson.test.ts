import { lessonTest } from "../../lesson.testkit.ts";
import { avatar } from "../index.ts";
import { lesson } from "./lesson.ts";

lessonTest(avatar, lesson);
