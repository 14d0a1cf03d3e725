import type { FastifyRequest, FastifyServerOptions } from "fastify";
import type { ServerSettings } from "./settings.ts";

/** Only the message and the stack: a database's error may carry the rows that it refused. */
function describeFault(fault: Error): { type: string; message: string; stack: string } {
  const cause = fault.cause instanceof Error ? ` (${fault.cause.message})` : "";
  return { type: fault.name, message: fault.message + cause, stack: fault.stack ?? "" };
}

/** JSON lines on stderr. A request is logged by its route, never by its URL, headers or body. */
export function loggerFor({ logLevel }: ServerSettings): FastifyServerOptions["logger"] {
  const req = ({ method, routeOptions }: FastifyRequest): { method: string; url: string } => ({
    method,
    url: routeOptions.url ?? "(a page)",
  });
  return { level: logLevel, stream: process.stderr, serializers: { req, err: describeFault } };
}
