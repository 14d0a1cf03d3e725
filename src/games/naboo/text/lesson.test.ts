import { lessonTest } from "../../lesson.testkit.ts";
import { naboo } from "../index.ts";
import { lesson } from "./lesson.ts";

lessonTest(naboo, lesson);
