import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { App } from "../context.ts";

export const idParams = z.object({ id: z.string() });

/** The token in `Authorization: Bearer …`. A spectator has none. */
export function tokenOf({ headers }: FastifyRequest): string | undefined {
  return headers.authorization?.replace(/^Bearer\s+/i, "");
}

/** Adds routes that take their body as bytes whatever its type, so that a file cut short is called that. */
export function withRawBodies(app: App, addRoutes: (scope: App) => void): void {
  void app.register((scope: App, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, parsed) => parsed(null, body));
    addRoutes(scope);
    done();
  });
}

export function bytesOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.of();
}
