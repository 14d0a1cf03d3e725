import type { FastifyReply, FastifyRequest } from "fastify";
import type { App } from "../context.ts";
import { isLoopback } from "../http/lan.ts";

const MINUTE = 60_000;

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
