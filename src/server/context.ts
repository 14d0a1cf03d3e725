import type { FastifyBaseLogger, FastifyInstance, FastifyRequest } from "fastify";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Ports } from "../table/ports.ts";
import type { Tables } from "../table/tables.ts";
import { hashOf } from "../table/tokens.ts";
import type { Addresses } from "./addresses.ts";
import type { BotPool } from "./bot-pool.ts";
import { isLoopback } from "./lan.ts";
import type { Metrics } from "./metrics.ts";
import type { Settings } from "./settings.ts";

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

export function perMinute(max: number, what: string): { rateLimit: object } {
  const message = `That is past the limit of ${max} ${what} a minute from one address. Wait a moment.`;
  const errorResponseBuilder = (): Error => Object.assign(new Error(message), { statusCode: 429 });
  return { rateLimit: { max, timeWindow: 60_000, errorResponseBuilder } };
}

/** For what a script on the server's own machine may well do in bulk. */
export function perMinuteFromOutside(max: number, what: string): { rateLimit: object } {
  const allowList = (request: FastifyRequest): boolean => isLoopback(request.ip);
  return { rateLimit: { ...perMinute(max, what).rateLimit, allowList } };
}
