import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import { createServer, type Server } from "node:net";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import PQueue from "p-queue";
import { Refusal } from "../../engine/refusal.ts";

/** Home routers hand out 192.168 addresses; 172 ones are more often a container's bridge. */
const LIKELIEST_FIRST = ["192.168.", "10.", "172.", ""];

/** This machine's network addresses, the one that phones at home are likeliest to reach first. */
export function networkAddresses(): string[] {
  const rank = (address: string): number => LIKELIEST_FIRST.findIndex((start) => address.startsWith(start));
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, "");
  return bare === "localhost" || (ipaddr.isValid(bare) && ipaddr.process(bare).range() === "loopback");
}

/** Lets the home network in while the server runs: further listeners hand their connections to the first. */
export class Lan {
  /** The address that links are built on, once the network is let in. */
  address: string | null = null;
  /** Whether another device has ever connected. */
  hasHadVisitor = false;
  private preferred: string | undefined;
  private readonly listeners = new Map<string, Server>();
  private readonly queue = new PQueue({ concurrency: 1 });

  /** `addresses` answers this machine's addresses, the likeliest first. */
  constructor(
    private readonly server: HttpServer,
    readonly addresses: () => string[],
  ) {
    server.on("connection", ({ localAddress, remoteAddress }) => {
      this.hasHadVisitor ||= remoteAddress !== localAddress;
    });
  }

  get isOpen(): boolean {
    return this.address !== null;
  }

  /**
   * Answers the address for phones. Called again, it follows the machine to a new address, or moves to the one
   * that is asked for. Earlier addresses stay open, for the devices that joined through them.
   */
  open(asked?: string): Promise<string> {
    return this.queue.add(() => this.moveTo(asked), { throwOnTimeout: true });
  }

  close(): void {
    for (const listener of this.listeners.values()) listener.close();
    this.listeners.clear();
    this.address = null;
  }

  private async moveTo(asked: string | undefined): Promise<string> {
    const addresses = this.addresses();
    if (asked !== undefined && !addresses.includes(asked)) {
      throw new Refusal(`${asked} is not one of this machine's addresses.`);
    }
    const preferred = asked ?? this.preferred;
    const address = addresses.find((each) => each === preferred) ?? addresses[0] ?? this.address;
    const own = this.server.address();
    if (address === null || own === null || typeof own === "string") {
      throw new Refusal("This machine is not on a network. Join the Wi-Fi, then try again.", "conflict");
    }
    const isListening = this.listeners.has(address) || [address, "0.0.0.0", "::"].includes(own.address);
    if (!isListening) await this.listen(address, own.port);
    this.preferred = preferred;
    this.address = address;
    return `http://${address}:${own.port}/`;
  }

  private async listen(address: string, port: number): Promise<void> {
    const listener = createServer({ noDelay: true }, (socket) => this.server.emit("connection", socket));
    listener.maxConnections = this.server.maxConnections;
    await once(listener.listen(port, address), "listening").catch((fault: Error) => {
      throw new Refusal(`Cannot listen on ${address}, port ${port} (${fault.message}).`, "conflict");
    });
    this.listeners.set(address, listener);
  }
}
