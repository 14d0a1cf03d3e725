import { register } from "tsx/esm/api";

// `--import tsx` registers its loader of ES modules on the main thread only.
register();
