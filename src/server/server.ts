import compress from "@fastify/compress";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import swagger from "@fastify/swagger";
import fastify from "fastify";
import { jsonSchemaTransform, serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import { Refusal } from "../engine/refusal.ts";
import { LIMITS } from "../protocol/limits.ts";
import { openSqlite } from "../store/sqlite.ts";
import type { Ports, Scheduler } from "../table/ports.ts";
import { Tables } from "../table/tables.ts";
import { Addresses } from "./addresses.ts";
import type { App, Context } from "./context.ts";
import { editionRoutes } from "./edition-routes.ts";
import { answerFailure } from "./failures.ts";
import { generalRoutes } from "./general-routes.ts";
import { Lan, networkAddresses } from "./lan.ts";
import { servePages } from "./pages.ts";
import { recordRoutes } from "./record-routes.ts";
import type { Settings } from "./settings.ts";
import { StoredShelf } from "./shelf.ts";
import { serveSockets } from "./sockets.ts";
import { tableRoutes } from "./table-routes.ts";

export interface RunningServer {
  /** Where it listens. */
  address: string;
  /** Answers the address for phones. */
  openLan(): Promise<string>;
  close(): Promise<void>;
}

const realTime: Scheduler = {
  now: () => performance.now(),
  after(milliseconds, task) {
    if (milliseconds <= 0) {
      const immediate = setImmediate(task);
      return () => clearImmediate(immediate);
    }
    const timer = setTimeout(task, Math.ceil(milliseconds));
    return () => clearTimeout(timer);
  },
};

/** The page may reach its own origin and nothing else. Home networks use plain HTTP, so nothing asks for TLS. */
const SECURITY_HEADERS = {
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
      imgSrc: ["'self'", "data:", "blob:"],
      mediaSrc: ["'self'", "blob:"],
      objectSrc: ["'none'"],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
};

async function furnish(app: App, context: Context): Promise<void> {
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(answerFailure);
  app.addHook("onRequest", (request, _reply, done) => {
    const objection = context.addresses.objection(request.raw);
    done(objection === undefined ? undefined : new Refusal(objection, "forbidden"));
  });
  await app.register(helmet, SECURITY_HEADERS);
  await app.register(compress, { globalDecompression: false });
  await app.register(rateLimit, { global: false });
  await app.register(swagger, {
    openapi: { info: { title: "Gamenight", version: "1" } },
    transform: jsonSchemaTransform,
  });
  generalRoutes(app, context);
  tableRoutes(app, context);
  recordRoutes(app, context);
  editionRoutes(app, context);
  await servePages(app);
  serveSockets(app, context);
}

async function listen(app: App, { host, port }: Settings): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (fault) {
    await app.close();
    if (!(fault instanceof Error && "syscall" in fault && "code" in fault)) throw fault;
    if (fault.code === "EADDRINUSE") throw new Refusal(`Port ${port} is in use. Choose another with --port.`);
    throw new Refusal(`Cannot listen on ${host}, port ${port} (${fault.message}).`);
  }
  return `${app.listeningOrigin}/`;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const store = await openSqlite(settings.data);
  const app: App = fastify({
    logger: { level: "warn", stream: process.stderr },
    bodyLimit: LIMITS.bodyBytes,
    // One hop: the address that the proxy itself saw, not one that the client claims.
    trustProxy: settings.trustProxy && ((_address, hop) => hop === 0),
    forceCloseConnections: true,
    rewriteUrl: ({ url = "/" }) => addresses.localPath(url),
  });
  const lan = new Lan(app.server, () => settings.lanAddress ?? networkAddresses()[0]);
  const addresses: Addresses = new Addresses(settings, lan);
  const ports: Ports = {
    store,
    shelf: new StoredShelf(store),
    scheduler: realTime,
    think: ({ game, rules, options }, level, prompt) =>
      Promise.resolve(game.bot(level, rules, options).choose(prompt)),
    report: (fault, table) => app.log.error({ err: fault, table }, "A table met a fault"),
  };
  const tables = new Tables(ports);
  app.addHook("onClose", async () => {
    lan.close();
    await tables.close();
    await store.close();
  });
  await furnish(app, { settings, addresses, ports, tables });
  return { address: await listen(app, settings), openLan: () => lan.open(), close: () => app.close() };
}
