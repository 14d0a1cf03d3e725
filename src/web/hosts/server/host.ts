import { httpRequests } from "../../transport/http-requests.ts";
import type { Host } from "../host.ts";

export const host: Host = {
  hasServer: true,
  requests: httpRequests(document.baseURI),
  routing: { base: new URL(document.baseURI).pathname.slice(0, -1) },
  recordAddress: (table) => Promise.resolve(`api/tables/${table}/record`),
  editionAddress: (game) => Promise.resolve(`api/games/${game}/edition.zip`),
  pictureAddress: (table, name) =>
    Promise.resolve(`api/tables/${table}/pictures/${encodeURIComponent(name)}`),
};
