import type { onRequestHookHandler } from "fastify";
import { Refusal } from "../../engine/refusal.ts";
import { clientOf } from "./connection-limits.ts";
import { Holdings } from "./per-client-counts.ts";
import type { Settings } from "../settings.ts";

/** A request counts against its address until its answer has left, so large answers cannot pile up unread. */
export function atOnce(most: number, what: string, settings: Settings): onRequestHookHandler {
  const underWay = new Holdings();
  return (request, reply, done) => {
    const client = clientOf(request.raw, settings);
    if (underWay.of(client) >= most) {
      return done(new Refusal(`Too many ${what} at once: the limit is ${most}. Try again.`, "unavailable"));
    }
    reply.raw.once("close", underWay.take(client));
    done();
  };
}
