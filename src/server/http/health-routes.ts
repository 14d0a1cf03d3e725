import type { SqlStore } from "../../store/sql-store.ts";
import type { App, Context } from "../context.ts";

export function healthRoutes(app: App, { metrics }: Context, store: SqlStore): void {
  app.get("/healthz", { schema: { summary: "Whether the server is ready" } }, async () => {
    await store.requireReachable();
    return { status: "ok" };
  });

  app.get("/metrics", { schema: { summary: "Metrics, as Prometheus text" } }, async (_request, reply) =>
    reply.type(metrics.contentType).send(await metrics.text()),
  );
}
