// Serves the site from the browser's cache. It is JavaScript because a service worker's types clash with a page's.
/* global self, PLAIN_ADDRESS */
import { ExpirationPlugin } from "workbox-expiration";
import { createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { voiceCacheName } from "./voice-cache.ts";

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
registerRoute(
  new NavigationRoute(createHandlerBoundToURL("forward.html"), { allowlist: [new RegExp(PLAIN_ADDRESS)] }),
);

// The voice is large and only one game speaks, so it is kept once it is asked for.
registerRoute(
  /\/assets\/flite-[\w-]+\.wasm$/,
  new CacheFirst({
    cacheName: voiceCacheName(self.registration.scope),
    matchOptions: { ignoreVary: true },
    plugins: [new ExpirationPlugin({ maxEntries: 1 })],
  }),
);

// So that the first visit, too, can go on with no network.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** A new version deletes the old one's files, so it waits while any tab but the one that asks is open. */
async function updateIfAlone(port) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  port.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if (event.data?.type === "update") event.waitUntil(updateIfAlone(event.ports[0]));
});
