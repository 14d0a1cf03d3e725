import { readFile } from "node:fs/promises";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import { PACKAGE_ROOT } from "../../editions/folder.ts";
import type { App, Context } from "../context.ts";

const WEB_FOLDER = join(PACKAGE_ROOT, "dist", "web");

/** The web app, with a base that leads from any page back to the root, wherever a proxy has put it. */
async function pageAt(path: string): Promise<string> {
  const depth = path.split("/").length - 2;
  const page = await readFile(join(WEB_FOLDER, "index.html"), "utf8");
  return page.replace('<base href="/"', `<base href="./${"../".repeat(depth)}"`);
}

export async function servePages(app: App, { addresses }: Context): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(WEB_FOLDER, "assets"),
    prefix: "/assets/",
    immutable: true,
    maxAge: "1y",
    suppressWarning: true,
  });

  app.setNotFoundHandler(async (request, reply) => {
    const [path = "/"] = request.url.split("?");
    const completed = addresses.completed(path);
    if (completed) return reply.redirect(completed);
    const isPage = ["GET", "HEAD"].includes(request.method) && !/^\/(api|assets)\/|\.\w+$/.test(path);
    if (!isPage) return reply.code(404).send({ message: `There is no route ${request.method} ${path}.` });
    return reply
      .type("text/html; charset=utf-8")
      .header("cache-control", "no-cache")
      .send(await pageAt(path));
  });
}
