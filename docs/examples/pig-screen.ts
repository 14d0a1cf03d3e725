import { defineScreen } from "../../src/widgets/define-screen.tsx";
import { pig, type Pig } from "./pig.ts";

export const screen = defineScreen<Pig>({ describe: (event, context) => pig.describe(event, context) });
