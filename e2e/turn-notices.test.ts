import { startPushService } from "../src/server/push/push-service.testkit.ts";
import { expect, PHONE, tap, test, yourMoves } from "./gamenight.testkit.ts";
import { setHidden, stubPush } from "./turn-notices.testkit.ts";

const SEATS = [{ name: "Ann" }, { name: "Ben" }];
const tellMe = (page) => page.getByRole("checkbox", { name: "Tell me when it is my turn" });
const openMenu = (page) => tap(page.getByRole("button", { name: "Table menu" }));

/** Two phones at a table, one of which is to move. `prepare` is given the other before it opens the table. */
async function twoPhones(server, device, prepare) {
  const table = await server.createTable({ game: "avatar", seats: SEATS });
  const { steps } = await server.request(`api/tables/${table.id}/replay`);
  const [first] = steps.at(-1).waitingOn;
  const [mover, page] = [await device(PHONE), await device(PHONE)];

  await prepare(page);
  await Promise.all([mover.goto(table.seats[first].link), page.goto(table.seats[1 - first].link)]);
  await expect(mover).toHaveTitle(/^Your turn/);
  async function finishTurn() {
    await expect(async () => {
      await yourMoves(mover).evaluateAll(([move]) => move?.click());
      expect(await mover.title()).not.toMatch(/^Your turn/);
    }).toPass({ intervals: [100] });
  }
  return { table, page, finishTurn };
}

test("a hidden page's player is sent a notification, whose button stops them", async ({
  ownServer,
  device,
}) => {
  const mock = await startPushService();
  try {
    const server = await ownServer.start("--push-services", mock.origin);
    const subscription = mock.subscribe();
    const { table, page, finishTurn } = await twoPhones(server, device, (phone) =>
      stubPush(phone, subscription),
    );
    await openMenu(page);
    await expect(tellMe(page)).toHaveAccessibleDescription(/^By a notification/);
    const started = page.context().waitForEvent("serviceworker");
    await Promise.all([page.waitForResponse(/notices\/status$/), tap(tellMe(page))]);
    await expect(tellMe(page)).toBeChecked();
    await setHidden(page, true);
    await finishTurn();
    await expect.poll(() => mock.received.length).toBe(1);

    // The worker gets the decrypted notice as its browser would hand it over, and then taps on what it has shown.
    const worker = await started;
    const { shown, opened } = await worker.evaluate(
      async ({ notice, endpoint }) => {
        const seen = {};
        self.registration.showNotification = async (title, options) => (seen.shown = { title, ...options });
        self.registration.pushManager.getSubscription = async () => ({ endpoint });
        self.clients.openWindow = async (url) => (seen.opened = url);
        WindowClient.prototype.focus = async () => (seen.opened = "the open tab");
        const dispatch = (type, fields) =>
          new Promise((waitUntil) =>
            self.dispatchEvent(Object.assign(new Event(type), { waitUntil, ...fields })),
          );
        await dispatch("push", { data: { json: () => notice } });
        const notification = { ...seen.shown, close() {} };
        await dispatch("notificationclick", { notification, action: "" });
        await dispatch("notificationclick", { notification, action: seen.shown.actions[0].action });
        return seen;
      },
      { notice: mock.received[0].notice, endpoint: subscription.endpoint },
    );
    expect(shown).toMatchObject({
      title: expect.stringMatching(/^Your turn in/),
      tag: table.id,
      actions: [{ title: "Stop notices" }],
    });
    expect(opened).toBe("the open tab");
    await setHidden(page, false);
    await expect(tellMe(page)).not.toBeChecked();

    await Promise.all([page.waitForResponse(/notices\/status$/), tap(tellMe(page))]);
    await expect(tellMe(page)).toBeChecked();
    await Promise.all([page.waitForResponse(/notices\/stop$/), tap(tellMe(page))]);
    await expect(tellMe(page)).not.toBeChecked();
  } finally {
    mock.close();
  }
});

test("with permission refused the page says what to do, and the tab's title and icon tell", async ({
  server,
  device,
}) => {
  const { page, finishTurn } = await twoPhones(server, device, (phone) => stubPush(phone, null));
  const icon = page.locator('link[rel="icon"]');
  await openMenu(page);
  await expect(tellMe(page)).toHaveAccessibleDescription(/^By a notification/);
  await tap(tellMe(page));
  await expect(tellMe(page)).toHaveAccessibleDescription(/title and icon.*blocked.*browser's settings/);
  await expect(icon).toHaveAttribute("href", /mark/);
  await setHidden(page, true);
  await finishTurn();
  await expect(page).toHaveTitle(/^Your turn/);
  await expect(icon).toHaveAttribute("href", /your-turn/);
  await tap(tellMe(page));
  await expect(page).not.toHaveTitle(/^Your turn/);
  await expect(icon).toHaveAttribute("href", /mark/);
});

test("a notice of the night's next game opens it in the seat of a phone that was closed", async ({
  server,
  device,
}) => {
  const { id, seats, links } = await server.createTable({ game: "avatar", seats: SEATS });
  const page = await device(PHONE);
  await page.goto(seats[1].link);
  await expect(page.getByRole("region", { name: "Board" })).toBeVisible();
  await page.goto("about:blank");
  const command = (body, token) => server.request(`api/tables/${id}/commands`, body, token);
  await command({ type: "resign" }, seats[0].token);
  const { next } = await command({ type: "rematch" }, new URL(links.host).hash.slice(1));
  await page.goto(`${server.url}table/${next}?after=${id}`);
  await openMenu(page);
  await expect(page.getByRole("button", { name: "Resign" })).toBeVisible();
});
