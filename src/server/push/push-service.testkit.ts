import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";

/** The claims and key of a VAPID header, if its signature is good. */
function readVapid(authorization) {
  const [, signed, signature, key] = /^vapid t=([^.]+\.[^.]+)\.([^,]+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const checker = { key: publicKey, dsaEncoding: "ieee-p1363" };
  if (!verify("sha256", Buffer.from(signed), checker, Buffer.from(signature, "base64url"))) return null;
  return { key, ...JSON.parse(Buffer.from(signed.split(".")[1], "base64url")) };
}

/** A mock push service on loopback, with the browsers behind it: it decrypts what it is sent. */
export async function startPushService() {
  const browsers = new Map();
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    const body = await buffer(request);
    const browser = browsers.get(url);
    const notice = browser && JSON.parse(ece.decrypt(body, { version: "aes128gcm", ...browser }));
    service.received.push({ url, headers, notice, vapid: browser && readVapid(headers.authorization) });
    service.answer(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const service = {
    origin: `http://127.0.0.1:${server.address().port}`,
    received: [],
    answer: (response) => response.writeHead(201).end(),
    /** Answers what a browser's `PushSubscription.toJSON()` would. */
    subscribe() {
      const privateKey = createECDH("prime256v1");
      const keys = {
        p256dh: privateKey.generateKeys("base64url"),
        auth: randomBytes(16).toString("base64url"),
      };
      const path = `/send/${randomBytes(16).toString("hex")}`;
      browsers.set(path, { privateKey, authSecret: keys.auth });
      return { endpoint: service.origin + path, expirationTime: null, keys };
    },
    close() {
      server.close().closeAllConnections();
    },
  };
  return service;
}
