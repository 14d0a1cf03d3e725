import type { Transport } from "../../protocol/transport.ts";
import { httpRequests } from "./http-requests.ts";
import { connectSocket } from "./socket-connection.ts";

/** The service on the server whose root is `base`, over HTTP and Socket.IO. */
export function httpTransport(base: string): Transport {
  return { ...httpRequests(base), connect: (auth, listener) => connectSocket(base, auth, listener) };
}
