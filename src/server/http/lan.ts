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

/** Lets the home network in while the server runs: a second listener hands its connections to the first. */
export class Lan {
  private listening: { address: string; listener: Server } | null = null;
  private readonly queue = new PQueue({ concurrency: 1 });

  constructor(
    private readonly server: HttpServer,
    private readonly findAddress: () => string | undefined,
  ) {}

  get isOpen(): boolean {
    return this.listening !== null;
  }

  /** Answers the address for phones. Called again, it follows the machine to a new address. */
  open(): Promise<string> {
    return this.queue.add(() => this.listen(), { throwOnTimeout: true });
  }

  close(): void {
    this.listening?.listener.close();
    this.listening = null;
  }

  private async listen(): Promise<string> {
    const address = this.findAddress() ?? this.listening?.address;
    const own = this.server.address();
    if (address === undefined || own === null || typeof own === "string") {
      throw new Refusal("This machine is not on a network. Join the Wi-Fi, then try again.", "conflict");
    }
    if (this.listening?.address !== address) {
      const listener = createServer({ noDelay: true }, (socket) => this.server.emit("connection", socket));
      listener.maxConnections = this.server.maxConnections;
      if (![address, "0.0.0.0", "::"].includes(own.address)) {
        await once(listener.listen(own.port, address), "listening").catch((fault: Error) => {
          throw new Refusal(`Cannot listen on ${address}, port ${own.port} (${fault.message}).`, "conflict");
        });
      }
      this.close();
      this.listening = { address, listener };
    }
    return `http://${address}:${own.port}/`;
  }
}
