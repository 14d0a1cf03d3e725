import { expect, test } from "vitest";
import { LIMITS } from "../protocol/limits.ts";

const keys = { p256dh: "p".repeat(87), auth: "a".repeat(22) };
const on = (endpoint) => ({ address: { endpoint, keys }, madeAt: "first", site: "https://games.test/" });
const ann = { table: "first", tokenHash: "ann" };
const ben = { table: "first", tokenHash: "ben" };

/** `storeWith` answers a SQL store that has tables with the ids given. */
export function testSubscriptions(storeWith) {
  test("of many who claim a turn at once, one gets the subscription", async () => {
    const { subscriptions } = await storeWith(["first"]);
    await subscriptions.add(ann, on("phone"), -1);
    await subscriptions.add(ben, on("phone"), -1);
    const claims = await Promise.all([1, 2, 3, 4].map(() => subscriptions.claim(ann, 7)));
    expect(claims.flat()).toEqual([on("phone")]);
    await subscriptions.add(ann, on("phone"), -1);
    expect(await subscriptions.claim(ann, 7)).toEqual([]);
    expect(await subscriptions.claim(ann, 3)).toEqual([]);
    expect(await subscriptions.claim(ann, 8)).toEqual([on("phone")]);
    expect(await subscriptions.claim(ben, 0)).toEqual([on("phone")]);
  });

  test("subscriptions move to the next table with no turn told, and go with it", async () => {
    const store = await storeWith(["first", "second"]);
    const { subscriptions } = store;
    const later = { ...ann, table: "second" };
    await subscriptions.add(ann, on("phone"), 40);
    await subscriptions.move("first", "second");
    await subscriptions.move("first", "second");
    expect(await subscriptions.has(ann, "phone")).toBe(false);
    await store.delete("first");
    expect(await subscriptions.claim(later, 0)).toEqual([on("phone")]);
    await store.delete("second");
    expect(await subscriptions.has(later, "phone")).toBe(false);
  });

  test("a device's subscriptions are removed at one table, or at all", async () => {
    const { subscriptions } = await storeWith(["first", "other"]);
    const people = [ann, ben, { ...ann, table: "other" }];
    const left = () => Promise.all(people.map((person) => subscriptions.has(person, "phone")));
    for (const person of people) await subscriptions.add(person, on("phone"), -1);
    await subscriptions.add(ann, on("tablet"), -1);
    await subscriptions.remove("phone", "first");
    expect(await left()).toEqual([false, false, true]);
    await subscriptions.remove("phone");
    expect(await left()).toEqual([false, false, false]);
    expect(await subscriptions.has(ann, "tablet")).toBe(true);
  });

  test("a device past the limit takes the place of the person's oldest", async () => {
    const { subscriptions } = await storeWith(["first"]);
    await subscriptions.add(ben, on("0"), -1);
    for (let device = 0; device <= LIMITS.devicesToldPerPerson; device++) {
      await subscriptions.add(ann, on(String(device)), -1);
      await new Promise((resolve) => setTimeout(resolve, 3));
    }
    const told = (await subscriptions.claim(ann, 0)).map(({ address }) => address.endpoint);
    expect(told.sort()).toEqual(["1", "2", "3", "4", "5"]);
    expect(await subscriptions.has(ben, "0")).toBe(true);
  });

  test("servers that each make VAPID keys end up with the same ones", async () => {
    const { subscriptions } = await storeWith([]);
    expect(await subscriptions.keys()).toBeNull();
    const made = ["a", "b"].map((name) => ({ publicKey: name, privateKey: name.repeat(2) }));
    const [one, other] = await Promise.all(made.map((pair) => subscriptions.keepKeys(pair)));
    expect(made).toContainEqual(one);
    expect([other, await subscriptions.keys()]).toEqual([one, one]);
  });
}
