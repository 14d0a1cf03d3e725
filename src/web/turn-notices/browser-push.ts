import { toByteArray } from "base64-js";
import workerUrl from "./notice-worker.js?url";
import * as text from "../text/turn-notices.ts";

/** A browser offers these only on HTTPS, and on its own machine's loopback address. */
export function canPush(): boolean {
  return (
    isSecureContext && "serviceWorker" in navigator && "PushManager" in window && "Notification" in window
  );
}

/** The worker's name changes with its text. Its scope does not, so a subscription outlasts an update. */
async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const scope = new URL("./", new URL(workerUrl, document.baseURI)).href;
  const registration = await navigator.serviceWorker.getRegistration(scope);
  return registration?.scope === scope ? registration : undefined;
}

/** `navigator.serviceWorker.ready` would never resolve, since this worker controls no page. */
async function activeRegistration(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(workerUrl);
  const worker = registration.installing ?? registration.waiting;
  if (registration.active || !worker) return registration;
  return new Promise((resolve, reject) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve(registration);
      if (worker.state === "redundant") reject(new Error(text.couldNotSubscribe));
    });
  });
}

function bytesOf(key: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(toByteArray(key.padEnd(Math.ceil(key.length / 4) * 4, "=")));
}

function isFor({ options }: PushSubscription, key: string): boolean {
  return new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0)).join() === bytesOf(key).join();
}

/** A browser has one subscription for all of this server's tables. */
export async function currentSubscription(): Promise<PushSubscription | null> {
  return (await (await findRegistration())?.pushManager.getSubscription()) ?? null;
}

/** `key` is the server's. A subscription to another key, from before its data was replaced, is ended first. */
export async function subscribe(key: string): Promise<PushSubscription> {
  try {
    const { pushManager } = await activeRegistration();
    const earlier = await pushManager.getSubscription();
    if (earlier && !isFor(earlier, key)) await earlier.unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) });
  } catch (cause) {
    throw new Error(text.couldNotSubscribe, { cause });
  }
}

export async function closeNotice(table: string): Promise<void> {
  const shown = await (await findRegistration())?.getNotifications({ tag: table });
  for (const notification of shown ?? []) notification.close();
}
