/**
 * Stands in for the browser's permission prompt and its push subscription, so that it contacts no push service.
 * With `null` for a subscription, permission is refused.
 */
export function stubPush(page, subscription) {
  return page.addInitScript((json) => {
    let permission = "default";
    let current = null;
    Object.defineProperty(Notification, "permission", { get: () => permission });
    Notification.requestPermission = async () => (permission = json ? "granted" : "denied");
    PushManager.prototype.getSubscription = async () => current;
    PushManager.prototype.subscribe = async (options) =>
      (current = { endpoint: json.endpoint, options, toJSON: () => json });
  }, subscription);
}

/** A test's pages are never really hidden. */
export function setHidden(page, isHidden) {
  return page.evaluate((hidden) => {
    const define = (name, value) => Object.defineProperty(document, name, { value, configurable: true });
    define("hidden", hidden);
    define("visibilityState", hidden ? "hidden" : "visible");
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, isHidden);
}
