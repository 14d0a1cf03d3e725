import type { onRequestHookHandler } from "fastify";
import { Refusal } from "../../engine/refusal.ts";
import { clientOf } from "./client.ts";
import { PerClientCounts } from "./per-client-counts.ts";
import type { Addresses } from "../http/addresses.ts";

/** A request counts against its address until its answer has left, so large answers cannot pile up unread. */
export function atOnce(most: number, what: string, addresses: Addresses): onRequestHookHandler {
  const underWay = new PerClientCounts();
  return (request, reply, done) => {
    const client = clientOf(request.raw, addresses);
    if (underWay.of(client) >= most) {
      return done(new Refusal(`Too many ${what} at once: the limit is ${most}. Try again.`, "unavailable"));
    }
    reply.raw.once("close", underWay.add(client));
    done();
  };
}
