import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import type { Addresses } from "../http/addresses.ts";
import { isLoopback } from "../http/lan.ts";

/** Who is asking: an IPv4 address, or an IPv6 network, since one home has a whole /64. */
export function clientOf({ headers, socket }: IncomingMessage, addresses: Addresses): string {
  const isProxied = addresses.trustsProxyAt(socket.remoteAddress);
  const forwarded = isProxied ? headers["x-forwarded-for"]?.toString().split(",").at(-1)?.trim() : undefined;
  const given = forwarded ?? socket.remoteAddress ?? "";
  if (!ipaddr.isValid(given) || isLoopback(given)) return given;
  const address = ipaddr.process(given);
  return address.kind() === "ipv4" ? address.toString() : address.toByteArray().slice(0, 8).join(":");
}
