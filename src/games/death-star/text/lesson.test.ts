import { lessonTest } from "../../lesson.testkit.ts";
import { deathStar } from "../index.ts";
import { lesson } from "./lesson.ts";

lessonTest(deathStar, lesson);
