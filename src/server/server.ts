import fastify from "fastify";
import { Refusal } from "../engine/refusal.ts";
import { LIMITS } from "../protocol/limits.ts";
import { startService } from "../service/service.ts";
import type { App } from "./context.ts";
import { serviceEnvironment } from "./environment.ts";
import { FolderLock } from "./folder-lock.ts";
import { Addresses } from "./http/addresses.ts";
import { serveHttp } from "./http/http.ts";
import { Lan, networkAddresses } from "./http/lan.ts";
import { loggerFor } from "./logs.ts";
import { Metrics } from "./metrics.ts";
import { WebPush } from "./push/web-push.ts";
import { deleteOldTables } from "./retention.ts";
import type { ServerSettings } from "./settings.ts";
import { serveSockets } from "./sockets/sockets.ts";
import { openStorage } from "./storage.ts";
import { BotPool } from "./threads/bot-pool.ts";
import { ReviewThread } from "./threads/review-thread.ts";

export interface RunningServer {
  /** Where it listens. */
  address: string;
  /** Answers the address for phones. */
  openLan(): Promise<string>;
  close(): Promise<void>;
}

/** On closing, requests under way get this long to finish. */
const GRACE = 2000;
const SLOWEST_REQUEST = 120_000;
/** A connection on which nothing moves is closed, and with it goes an answer that nobody reads. */
const LONGEST_SILENCE = 60_000;
/** Beside its WebSockets, a server holds this many connections for pages and requests. */
const SPARE_CONNECTIONS = 5000;

async function listen(app: App, settings: ServerSettings): Promise<string> {
  const { host, port, sparePorts = 0 } = settings;
  try {
    await app.listen({ host, port });
  } catch (fault) {
    const isPortInUse = fault instanceof Error && "code" in fault && fault.code === "EADDRINUSE";
    if (isPortInUse && sparePorts > 0)
      return listen(app, { ...settings, port: port + 1, sparePorts: sparePorts - 1 });
    await app.close();
    if (isPortInUse) throw new Refusal(`Port ${port} is in use. Choose another with --port.`);
    if (!(fault instanceof Error && "syscall" in fault)) throw fault;
    throw new Refusal(`Cannot listen on ${host}, port ${port} (${fault.message}).`);
  }
  return `${app.listeningOrigin}/`;
}

async function startUnlocked(settings: ServerSettings): Promise<RunningServer> {
  const app: App = fastify({
    logger: loggerFor(settings),
    bodyLimit: LIMITS.bodyBytes,
    // One hop: the address that the proxy itself saw, not one that the client claims.
    trustProxy: (address, hop) => hop === 0 && addresses.trustsProxyAt(address),
    requestTimeout: SLOWEST_REQUEST,
    connectionTimeout: LONGEST_SILENCE,
    rewriteUrl: ({ url = "/" }) => addresses.localPath(url),
  });
  app.server.maxConnections = settings.maxConnections + SPARE_CONNECTIONS;
  const lan = new Lan(app.server, () => (settings.lanAddress ? [settings.lanAddress] : networkAddresses()));
  const addresses: Addresses = new Addresses(settings, lan);
  const storage = await openStorage(settings, app.log);
  const metrics = new Metrics();
  const bots = new BotPool(app.log, metrics);
  const reviews = new ReviewThread(app.log);
  const { pushServices = [] } = settings;
  const push =
    pushServices.length > 0
      ? new WebPush(storage.store.subscriptions, pushServices, metrics, app.log)
      : undefined;
  const service = startService({
    ...serviceEnvironment(settings, storage, metrics, bots, reviews, app.log),
    push,
  });
  metrics.gauge("tables", "Tables in memory.", () => service.tables.size);
  app.addHook("preClose", (done) => {
    lan.close();
    setTimeout(() => app.server.closeAllConnections(), GRACE).unref();
    done();
  });
  app.addHook("onClose", async () => {
    await service.tables.close();
    push?.close();
    await bots.close();
    await reviews.close();
    await storage.store.close();
    storage.relay?.close();
  });
  const context = { service, settings, addresses, metrics, store: storage.store };
  await serveHttp(app, context);
  serveSockets(app, context);
  deleteOldTables(app, context);
  return { address: await listen(app, settings), openLan: () => lan.open(), close: () => app.close() };
}

/** Servers that share PostgreSQL tell each other of moves. On SQLite they cannot, so only one may run. */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  if (settings.databaseUrl !== undefined) return startUnlocked(settings);
  const lock = await FolderLock.take(settings.data);
  const server = await startUnlocked(settings).catch((fault: unknown) => {
    lock.release();
    throw fault;
  });
  lock.announce(server.address);
  let closing: Promise<void> | undefined;
  function close(): Promise<void> {
    lock.withdrawAddress();
    return server.close().finally(() => lock.release());
  }
  return { ...server, close: () => (closing ??= close()) };
}
