import type { FastifyBaseLogger, FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Ports } from "../table/environment.ts";
import type { Tables } from "../table/table-cache.ts";
import { hashOf } from "../table/tokens.ts";
import type { Addresses } from "./http/addresses.ts";
import type { BotPool } from "./threads/bot-pool.ts";
import { isLoopback } from "./http/lan.ts";
import type { Metrics } from "./metrics.ts";
import type { Settings } from "./settings.ts";

const MINUTE = 60_000;

export type App = FastifyInstance<
  Server,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What routes and sockets work with. */
export interface Context {
  settings: Settings;
  addresses: Addresses;
  ports: Ports;
  tables: Tables;
  metrics: Metrics;
  bots: BotPool;
}

/** The hash of the token in `Authorization: Bearer …`, or `null` for a spectator. */
export function tokenHashOf({ headers }: FastifyRequest): string | null {
  return headers.authorization ? hashOf(headers.authorization.replace(/^Bearer\s+/i, "")) : null;
}

function pastLimit(max: number, what: string): Error {
  const message = `That is past the limit of ${max} ${what} a minute from one address. Wait a moment.`;
  return Object.assign(new Error(message), { statusCode: 429 });
}

export function perMinute(max: number, what: string): { rateLimit: object } {
  return { rateLimit: { max, timeWindow: MINUTE, errorResponseBuilder: () => pastLimit(max, what) } };
}

/** A limit that more than one route counts towards. The function that it answers throws once that is past. */
export function sharedPerMinute(
  app: App,
  max: number,
  what: string,
): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  const count = app.createRateLimit({ max, timeWindow: MINUTE });
  return async (request, reply) => {
    const standing = await count(request);
    if (standing.isAllowed || !standing.isExceeded) return;
    reply.header("retry-after", standing.ttlInSeconds);
    throw pastLimit(max, what);
  };
}

/** For what a script on the server's own machine may well do in bulk. */
export function perMinuteFromOutside(max: number, what: string): { rateLimit: object } {
  const allowList = (request: FastifyRequest): boolean => isLoopback(request.ip);
  return { rateLimit: { ...perMinute(max, what).rateLimit, allowList } };
}
