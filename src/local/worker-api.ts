import { proxy } from "comlink";
import { findGame } from "../games/index.ts";
import { reviewer } from "../service/reviewer.ts";
import { searcher } from "../service/search.ts";
import { LocalService } from "./local-service.ts";
import "./messages.ts";

/** A page starts the same script three times: for the service, for the hard bot's searches, and for reviews. */
export const workerApi = {
  startService: async (...given: Parameters<typeof LocalService.start>) =>
    proxy(await LocalService.start(...given)),
  startSearch: () => proxy(searcher(findGame)),
  startReviewer: () => proxy(reviewer(findGame)),
};
