import { expect, test } from "vitest";
import { allowedUrl, KNOWN_PUSH_SERVICES, readAllowList } from "./allow-list.ts";

// These tests compare strings. Nothing here makes a request.
const isAllowed = (endpoint, list = KNOWN_PUSH_SERVICES) =>
  allowedUrl(endpoint, readAllowList(list)) !== null;

test.each([
  "https://fcm.googleapis.com/fcm/send/abc:def",
  "https://FCM.googleapis.com:443/wp/abc",
  "https://updates.push.services.mozilla.com/wpush/v2/abc",
  "https://web.push.apple.com/abc",
  "https://wns2-par02p.notify.windows.com/w/?token=abc",
])("%s is a browser maker's", (endpoint) => expect(isAllowed(endpoint)).toBe(true));

test.each([
  "http://fcm.googleapis.com/abc",
  "https://fcm.googleapis.com:8443/abc",
  "https://fcm.googleapis.com.other.test/abc",
  "https://fcm.googleapis.com@other.test/abc",
  "https://user:password@fcm.googleapis.com/abc",
  "https://other.test\\@fcm.googleapis.com/abc",
  "https://other.test/fcm.googleapis.com",
  "https://other.test#.push.apple.com",
  "https://storage.googleapis.com/abc",
  "https://sub.fcm.googleapis.com/abc",
  "https://notpush.apple.com/abc",
  "https://push.apple.com/abc",
  "https://127.0.0.1/abc",
  "https://localhost/abc",
  "blob:https://fcm.googleapis.com/abc",
  "file:///abc",
  "fcm.googleapis.com/abc",
  "",
])("%j is not", (endpoint) => expect(isAllowed(endpoint)).toBe(false));

test("a host's own list takes the place of the usual one, with its schemes and ports", () => {
  const list = "Push.Example.test, *.example.test:8443 ,http://127.0.0.1:9000/";
  const allowed = ["https://push.example.test/a", "https://b.example.test:8443/a", "http://127.0.0.1:9000/a"];
  const refused = ["https://fcm.googleapis.com/a", "https://b.example.test/a", "http://127.0.0.1:9001/a"];
  expect([...allowed, ...refused].filter((endpoint) => isAllowed(endpoint, list))).toEqual(allowed);
  expect(readAllowList("none")).toEqual([]);
});

test.each(["", "*", "a.test,", "a.test/path", "ftp://a.test", "a.*.test", "user@a.test", "a.test:port"])(
  "%j is no list",
  (list) => expect(readAllowList(list)).toBeNull(),
);
