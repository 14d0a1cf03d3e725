import ipaddr from "ipaddr.js";
import type { Audience } from "../../protocol/responses.ts";

/** A name with no dot, or with an ending that is kept for local networks. */
const LOCAL_NAME = /^[^.]+$|\.(local|lan|home|internal|home\.arpa)$/;

/** Who can open a link to this host, as far as its address tells. Nothing is looked up or contacted. */
export function audienceOf(hostname: string): Audience {
  const bare = hostname.replace(/^\[|\]$/g, "");
  if (!ipaddr.isValid(bare)) return LOCAL_NAME.test(bare) ? "local-network" : "internet";
  const range = ipaddr.process(bare).range();
  if (range === "unicast") return "internet";
  // Private networks such as Tailscale hand out addresses from this range.
  return range === "carrierGradeNat" ? "private-network" : "local-network";
}
