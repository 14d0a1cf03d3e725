import { z } from "zod";
import { LIMITS } from "./limits.ts";

const ENDPOINT_SHAPE = `It must be the address of a push subscription, of at most ${LIMITS.pushAddressCharacters} characters.`;

function base64Url(bytes: number): z.ZodString {
  const shape = `It must be ${bytes} bytes in base64url.`;
  return z.string(shape).regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`), shape);
}

/** A browser's address at its push service. Only that browser and the server know it. */
export const pushDevice = z.object({
  endpoint: z
    .string(ENDPOINT_SHAPE)
    .max(LIMITS.pushAddressCharacters, ENDPOINT_SHAPE)
    .regex(/^[!-~]+$/, ENDPOINT_SHAPE),
});

/** As a browser's `PushSubscription.toJSON()` gives it. */
export const pushAddress = pushDevice.extend({
  keys: z.object({ p256dh: base64Url(65), auth: base64Url(16) }),
});
export type PushAddress = z.output<typeof pushAddress>;

export const pushKey = z.object({
  key: z.string().nullable().describe("The server's public VAPID key, or `null` if it sends no notices."),
});
export type PushKey = z.output<typeof pushKey>;

export const noticeStatus = z.object({ isOn: z.boolean() });
export type NoticeStatus = z.output<typeof noticeStatus>;

/** What a device is sent. Its service worker may be older than the server, so fields are only ever added. */
export interface TurnNotice {
  title: string;
  body: string;
  /** The label of the button that stops the notices. */
  stop: string;
  table: string;
  /** The page to open, from the server's root. It holds no token. */
  path: string;
}
