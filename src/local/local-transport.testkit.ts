import "fake-indexeddb/auto";
import { expose, proxy, wrap } from "comlink";
import { IDBFactory } from "fake-indexeddb";
import { onTestFinished } from "vitest";
import { connectToWorker, workerRequests } from "../web/transport/worker-transport.ts";
import { workerApi } from "./worker-api.ts";

/** A browser that has stored nothing yet. */
export function clearBrowser() {
  globalThis.indexedDB = new IDBFactory();
}

/** One more tab of the browser: a service on this thread, reached through messages as the page reaches its worker. */
async function openTab() {
  const { port1, port2 } = new MessageChannel();
  expose(workerApi, port1);
  const worker = wrap(port2);
  const troubles = [];
  const search = await worker.startSearch();
  const review = await worker.startReviewer();
  const service = await worker.startService(
    "http://localhost/?/",
    proxy((request) => search(request)),
    proxy((record, onProgress) =>
      review(
        record,
        proxy((done) => onProgress(done)),
      ),
    ),
    proxy((trouble) => void troubles.push(trouble)),
  );
  onTestFinished(() => service.close().then(() => port1.close()));
  const getService = () => Promise.resolve(service);
  const connect = (auth, listener) => connectToWorker(getService, auth, listener);
  return workerRequests(getService, { connect, troubles });
}

export function localTransport() {
  clearBrowser();
  return openTab();
}
