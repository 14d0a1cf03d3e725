// The service worker that shows turn notices. It is served as it is written, from assets/, and controls no page.
const ROOT = new URL("../", self.registration.scope);

function show({ title, body, stop, table, path }) {
  return self.registration.showNotification(title, {
    body,
    // A table's new notice takes the place of its last one.
    tag: table,
    renotify: true,
    actions: [{ action: "stop", title: stop }],
    data: { table, path },
  });
}

async function openTable({ path }) {
  const page = new URL(path, ROOT);
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === page.pathname);
  await (tab ? tab.focus() : self.clients.openWindow(page.href));
}

/** If the server cannot be told, the browser ends its subscription, which stops the notices of every table. */
async function stopNotices({ table }) {
  const subscription = await self.registration.pushManager.getSubscription();
  if (!subscription) return;
  const response = await fetch(new URL(`api/tables/${table}/notices/stop`, ROOT), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ endpoint: subscription.endpoint }),
  }).catch(() => null);
  if (!response?.ok) await subscription.unsubscribe();
}

self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

self.addEventListener("notificationclick", (event) => {
  const { notification, action } = event;
  notification.close();
  event.waitUntil(action === "stop" ? stopNotices(notification.data) : openTable(notification.data));
});
