export const tellMe = "Tell me when it is my turn";

export const checking = "Checking whether this device can be sent a notification…";
export const byPush = "By a notification on this device, even with the page closed.";

/** Why only the tab can tell. */
export const byTab = {
  site: "By this tab's title and icon, so keep it open.",
  "no-https": "By this tab's title and icon, so keep it open. Notifications need an HTTPS address.",
  browser: "By this tab's title and icon, so keep it open. This browser offers no notifications here.",
  server: "By this tab's title and icon, so keep it open. This server sends no notifications.",
  blocked:
    "By this tab's title and icon, since notifications are blocked. To get them, allow them in the " +
    "browser's settings for this site, and turn this on again.",
};

export const notAnswered =
  "Notifications were not allowed. Turn this on again, and choose Allow when the browser asks.";
export const couldNotSubscribe = "The browser could not reach its push service. Try again later.";
export const tabStillTells = "Meanwhile, this tab's title and icon tell you.";
