import { Signal } from "../../../widgets/signal.ts";

/** The page gets the network to itself for this long. */
const START_AFTER = 2500;

export type OfflineState = "fetching" | "ready" | "update-waiting" | "failed" | "unsupported";

export const offlineState = new Signal<OfflineState>("fetching");

async function register(): Promise<void> {
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox(new URL("service-worker.js", document.baseURI).href);
  workbox.addEventListener("activated", () => offlineState.set("ready"));
  workbox.addEventListener("waiting", () => offlineState.set("update-waiting"));
  workbox.addEventListener("redundant", fail);
  const registration = await workbox.register();
  // After a forced reload the page has no controller, though the site is kept.
  if (registration?.active && offlineState.get() === "fetching") offlineState.set("ready");
}

/** A failed update leaves the version that is kept already. */
function fail(): void {
  if (offlineState.get() === "fetching") offlineState.set("failed");
}

export function tryAgain(): void {
  offlineState.set("fetching");
  register().catch(fail);
}

/** Has the service worker fetch the whole site in the background. Browsers allow that only over HTTPS. */
export function keepForOffline(): void {
  try {
    if (navigator.serviceWorker.controller) offlineState.set("ready");
    setTimeout(() => void register().catch(fail), START_AFTER);
  } catch {
    offlineState.set("unsupported");
  }
}

/** Reloads into the version that is waiting. Answers false, and does nothing, while another tab has the site open. */
export async function update(): Promise<boolean> {
  const { messageSW } = await import("workbox-window");
  const { waiting } = await navigator.serviceWorker.ready;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  const isUpdating = waiting !== null && (await messageSW(waiting, { type: "update" })) === true;
  if (!isUpdating) navigator.serviceWorker.oncontrollerchange = null;
  return isUpdating;
}
