import compress from "@fastify/compress";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import swagger from "@fastify/swagger";
import { jsonSchemaTransform, serializerCompiler } from "fastify-type-provider-zod";
import type { ZodType } from "zod";
import { Refusal } from "../../engine/refusal.ts";
import { parseRequest } from "../../protocol/parse-request.ts";
import type { App, Context } from "../context.ts";
import { clubRoutes } from "./club-routes.ts";
import { CONTENT_POLICY } from "./content-policy.ts";
import { editionRoutes } from "./edition-routes.ts";
import { answerFailure } from "./failures.ts";
import { generalRoutes } from "./general-routes.ts";
import { noticeRoutes } from "./notice-routes.ts";
import { servePages } from "./pages.ts";
import { recordRoutes } from "./record-routes.ts";
import { tableRoutes } from "./table-routes.ts";

/** Home networks use plain HTTP, so nothing asks for TLS. */
const SECURITY_HEADERS = {
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  contentSecurityPolicy: CONTENT_POLICY,
};

export async function serveHttp(app: App, context: Context): Promise<void> {
  app.setValidatorCompiler<ZodType>(({ schema }) => (given) => ({ value: parseRequest(schema, given) }));
  app.setSerializerCompiler(serializerCompiler);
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
  clubRoutes(app, context);
  recordRoutes(app, context);
  editionRoutes(app, context);
  noticeRoutes(app, context);
  await servePages(app, context);
}
