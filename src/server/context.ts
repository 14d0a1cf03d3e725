import type { FastifyBaseLogger, FastifyInstance } from "fastify";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Service } from "../service/service.ts";
import type { SqlStore } from "../store/sql-store.ts";
import type { Addresses } from "./http/addresses.ts";
import type { Metrics } from "./metrics.ts";
import type { ServerSettings } from "./settings.ts";

export type App = FastifyInstance<
  Server,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What routes and sockets work with. */
export interface Context {
  service: Service;
  settings: ServerSettings;
  addresses: Addresses;
  metrics: Metrics;
  store: SqlStore;
}
