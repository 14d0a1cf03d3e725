import type { IncomingMessage } from "node:http";
import type { FastifyRequest } from "fastify";
import { Refusal } from "../../engine/refusal.ts";
import type { NetworkControls } from "../../protocol/responses.ts";
import type { PublicAddress } from "../../service/tables.ts";
import { audienceOf } from "./audience.ts";
import { isLoopback, type Lan } from "./lan.ts";
import type { ServerSettings } from "../settings.ts";

function urlOf(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}

/** Reads an address as it was pasted, with or without its scheme. */
function tunnelUrl(text: string): URL {
  const url = urlOf(text.includes("://") ? text : `https://${text}`);
  if (
    url === null ||
    !/^https?:$/.test(url.protocol) ||
    !url.hostname.includes(".") ||
    url.pathname !== "/"
  ) {
    throw new Refusal(
      "Paste the address that the tunnel printed, such as https://example.org, with no path.",
    );
  }
  if (isLoopback(url.hostname)) {
    throw new Refusal("That is this computer's own address. Paste the public one that the tunnel printed.");
  }
  return new URL(url.origin);
}

/** Who may reach this server, and under what address others find it. */
export class Addresses {
  /** The public address of a tunnel that ends on this machine. It is given in the page, and is not stored. */
  private tunnel: URL | null = null;

  constructor(
    private readonly settings: ServerSettings,
    private readonly lan: Lan,
  ) {}

  /** Why a request is turned away, if it is. The first check keeps another site from borrowing loopback. */
  objection({ headers, socket }: IncomingMessage): string | undefined {
    const { publicUrl, host, trustProxy } = this.settings;
    const asked = urlOf(`http://${headers.host}`);
    const isOpen = publicUrl !== undefined || trustProxy || this.lan.isOpen || !isLoopback(host);
    if (asked === null || !(isOpen || isLoopback(asked.hostname) || asked.host === this.tunnel?.host)) {
      return (
        "This server only answers to the Host localhost. To let others in, paste this address under " +
        '"Friends far away?" in the lobby, or start it with --lan or --public-url.'
      );
    }
    if (headers.origin === undefined) return undefined;
    const forwardedHost = this.trustsProxyAt(socket.remoteAddress) ? headers["x-forwarded-host"] : undefined;
    const ownHosts = [asked.host, publicUrl?.host, this.tunnel?.host, forwardedHost];
    const origin = urlOf(headers.origin);
    return origin && ownHosts.includes(origin.host)
      ? undefined
      : "A page from another origin cannot use this server.";
  }

  /** Whether the X-Forwarded headers of a connection from this address are believed. */
  trustsProxyAt(address = ""): boolean {
    return this.settings.trustProxy || (this.tunnel !== null && isLoopback(address));
  }

  /** A tunnel passes every path on, so the server itself keeps its metrics from the internet. */
  mayReadMetrics(request: FastifyRequest): boolean {
    return this.tunnel === null || this.isAtOwnMachine(request);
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
  openLanFor(request: FastifyRequest, address?: string): Promise<string> {
    if (this.isAtOwnMachine(request)) return this.lan.open(address);
    throw new Refusal("Only someone at the server's own machine can let phones in.", "forbidden");
  }

  setTunnelFor(request: FastifyRequest, address: string | null): void {
    if (!this.isAtOwnMachine(request)) {
      throw new Refusal("Only someone at the server's own machine can set its tunnel.", "forbidden");
    }
    this.tunnel = address === null ? null : tunnelUrl(address);
  }

  async publicAddress(request: FastifyRequest): Promise<PublicAddress> {
    const { address, reach } = await this.base(request);
    const isAtOwnMachine = this.isAtOwnMachine(request);
    return {
      address,
      reach,
      canOpenLan: reach === "this-machine" && isAtOwnMachine,
      audience: reach === "network" ? audienceOf(urlOf(address)?.hostname ?? "") : undefined,
      controls: isAtOwnMachine ? this.controls() : undefined,
    };
  }

  private controls(): NetworkControls {
    const { lan, tunnel } = this;
    return {
      addresses: lan.addresses(),
      chosenAddress: lan.address,
      hasHadVisitor: lan.hasHadVisitor,
      tunnel: tunnel?.href ?? null,
    };
  }

  /** Only someone at the server's own machine may choose who else is let in. */
  private isAtOwnMachine(request: FastifyRequest): boolean {
    const { publicUrl, trustProxy } = this.settings;
    const isProxied = publicUrl !== undefined || trustProxy || "x-forwarded-for" in request.headers;
    const asked = urlOf(`http://${request.headers.host}`);
    return !isProxied && isLoopback(request.ip) && asked !== null && isLoopback(asked.hostname);
  }

  /** The address that links are built on. It ends in a slash. */
  private async base(request: FastifyRequest): Promise<Pick<PublicAddress, "address" | "reach">> {
    const { publicUrl = this.tunnel, host } = this.settings;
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
