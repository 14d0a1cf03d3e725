// The unit tests get this in place of src/workers/pool.ts. A thread that starts from the source compiles all that
// it imports, which takes longer than most tests, so threads start from the build whenever that is up to date.
import { startPool as startPoolBeside } from "../src/workers/pool.ts";
import { isBuildUpToDate } from "./up-to-date.js";

const built = isBuildUpToDate() ? new URL("../dist/index.js", import.meta.url).href : undefined;

export const startPool = (name, beside, options) => startPoolBeside(name, built ?? beside, options);
