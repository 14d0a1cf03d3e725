import { proxy } from "comlink";
import { findGame } from "../games/index.ts";
import { searcher } from "../service/search.ts";
import { LocalService } from "./local-service.ts";
import "./messages.ts";

/** A page starts the same script twice: once for the service, and once for the hard bot's searches. */
export const workerApi = {
  startService: async (...given: Parameters<typeof LocalService.start>) =>
    proxy(await LocalService.start(...given)),
  startSearch: () => proxy(searcher(findGame)),
};
