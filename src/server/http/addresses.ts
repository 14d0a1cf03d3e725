import type { IncomingMessage } from "node:http";
import type { FastifyRequest } from "fastify";
import { Refusal } from "../../engine/refusal.ts";
import type { PublicAddress } from "../../service/tables.ts";
import { isLoopback, type Lan } from "./lan.ts";
import type { ServerSettings } from "../settings.ts";

function urlOf(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}

/** Who may reach this server, and under what address others find it. */
export class Addresses {
  constructor(
    private readonly settings: ServerSettings,
    private readonly lan: Lan,
  ) {}

  /** Why a request is turned away, if it is. The first check keeps another site from borrowing loopback. */
  objection({ headers }: IncomingMessage): string | undefined {
    const { publicUrl, host, trustProxy } = this.settings;
    const asked = urlOf(`http://${headers.host}`);
    const isOpen = publicUrl !== undefined || this.lan.isOpen || !isLoopback(host);
    if (asked === null || !(isOpen || isLoopback(asked.hostname))) {
      return "This server only answers to the Host localhost. Start it with --lan or --public-url to let others in.";
    }
    if (headers.origin === undefined) return undefined;
    const ownHosts = [asked.host, publicUrl?.host, trustProxy ? headers["x-forwarded-host"] : undefined];
    const origin = urlOf(headers.origin);
    return origin && ownHosts.includes(origin.host)
      ? undefined
      : "A page from another origin cannot use this server.";
  }

  /** A path without the public URL's sub-path, so that a proxy may strip it or leave it. */
  localPath(path: string): string {
    const prefix = this.settings.publicUrl?.pathname ?? "/";
    return path.startsWith(prefix) ? path.slice(prefix.length - 1) : path;
  }

  /** The public URL, if this is its sub-path typed without the closing slash. */
  completed(path: string): string | undefined {
    const { publicUrl } = this.settings;
    return publicUrl?.pathname === `${path}/` ? publicUrl.href : undefined;
  }

  /** Answers the address for phones. */
  openLanFor(request: FastifyRequest): Promise<string> {
    if (this.mayOpenLan(request)) return this.lan.open();
    throw new Refusal("Only someone at the server's own machine can let phones in.", "forbidden");
  }

  async publicAddress(request: FastifyRequest): Promise<PublicAddress> {
    const { address, reach } = await this.base(request);
    return { address, reach, canOpenLan: reach === "this-machine" && this.mayOpenLan(request) };
  }

  /** Only someone at the server's own machine may let the home network in. */
  private mayOpenLan(request: FastifyRequest): boolean {
    const { publicUrl, trustProxy } = this.settings;
    const isProxied = publicUrl !== undefined || trustProxy || "x-forwarded-for" in request.headers;
    return !isProxied && isLoopback(request.ip) && isLoopback(request.hostname);
  }

  /** The address that links are built on. It ends in a slash. */
  private async base(request: FastifyRequest): Promise<Pick<PublicAddress, "address" | "reach">> {
    const { publicUrl, host } = this.settings;
    if (publicUrl) return { address: publicUrl.href, reach: "network" };
    const address = `${request.protocol}://${request.host}/`;
    if (!isLoopback(request.hostname)) return { address, reach: "network" };
    if (this.lan.isOpen) return { address: await this.lan.open(), reach: "network" };
    if (isLoopback(host)) return { address, reach: "this-machine" };
    return this.lan.open().then(
      (found) => ({ address: found, reach: "network" }),
      () => ({ address, reach: "this-machine" }),
    );
  }
}
