import { proxy, type Remote, wrap } from "comlink";
import type { LocalService } from "../../../local/local-service.ts";
import type { StorageTrouble } from "../../../local/messages.ts";
import type { workerApi } from "../../../local/worker-api.ts";
import type { CatalogueEntry } from "../../../protocol/responses.ts";
import { Signal } from "../../../widgets/signal.ts";
import * as text from "../../text/site.tsx";
import { workerRequests } from "../../transport/worker-transport.ts";
import { addressOf } from "./query-routing.ts";

/** The build writes the list of games in here, so that the home page does not wait for their rules. */
declare const CATALOGUE: CatalogueEntry[];

export const storageTrouble = new Signal<StorageTrouble | null>(null);

/** Answers a function that starts a worker when it is first called, and again if that one did not load. */
function lazyWorker<Started>(
  start: (worker: Remote<typeof workerApi>) => Promise<Started>,
): () => Promise<Started> {
  let starting: Promise<Started> | null = null;
  return () =>
    (starting ??= new Promise<Started>((resolve, reject) => {
      const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.onerror = () => reject(new Error(text.rulesDidNotLoad));
      start(wrap(worker)).then(resolve, reject);
    }).catch((fault: unknown) => {
      starting = null;
      throw fault;
    }));
}

// Safari 15.4 lets no worker start another, so the page starts these too, and passes their questions on.
const getSearch = lazyWorker((worker) => worker.startSearch());
const getReviewer = lazyWorker((worker) => worker.startReviewer());

export const getService = lazyWorker<Remote<LocalService>>((worker) =>
  worker.startService(
    addressOf("/"),
    proxy(async (request) => (await getSearch())(request)),
    proxy(async (record, onProgress) =>
      (await getReviewer())(
        record,
        proxy((done) => onProgress(done)),
      ),
    ),
    proxy((trouble) => storageTrouble.set(trouble)),
  ),
);

export const localRequests = workerRequests(getService, { games: () => Promise.resolve(CATALOGUE) });
