import { lazy } from "react";
import type { Host } from "../host.ts";
import { keepForOffline } from "./offline.ts";
import { keepVoiceOnceWanted } from "./offline-voice.ts";
import { queryRouting } from "./query-routing.ts";
import { localRequests } from "./workers.ts";

keepForOffline();
keepVoiceOnceWanted();

export const host: Host = {
  hasServer: false,
  requests: localRequests,
  routing: queryRouting,
  recordAddress: async (table) => URL.createObjectURL(await localRequests.recordFile(table)),
  editionAddress: async (game) => URL.createObjectURL(await localRequests.editionFile(game)),
  pictureAddress: async (table, name) => URL.createObjectURL(await localRequests.pictureFile(table, name)),
  HomePanel: lazy(async () => ({ default: (await import("./SitePanel.tsx")).SitePanel })),
  Notice: lazy(async () => ({ default: (await import("./StorageNotice.tsx")).StorageNotice })),
};
