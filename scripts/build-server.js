// Builds what tsdown.config.ts describes. tsdown's own command would greet users of Node 20 with a warning.
import { build } from "tsdown";

await build({ logLevel: "error" });
