import type { Transport } from "../../../protocol/transport.ts";
import { connectToWorker } from "../../transport/worker-transport.ts";
import { getService } from "./workers.ts";

export const connect: Transport["connect"] = (auth, listener) => connectToWorker(getService, auth, listener);
