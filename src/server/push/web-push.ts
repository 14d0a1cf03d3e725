import { ECDH } from "node:crypto";
import type { FastifyBaseLogger } from "fastify";
import { Refusal } from "../../engine/refusal.ts";
import type { PushAddress, TurnNotice } from "../../protocol/turn-notices.ts";
import type { PushKeys, SqlSubscriptions } from "../../store/sql-subscriptions.ts";
import type { Push, Subscription } from "../../table/turn-notices/subscriptions.ts";
import { FairQueue } from "../limits/fair-queue.ts";
import type { Metrics } from "../metrics.ts";
import { allowedUrl, type PushService } from "./allow-list.ts";

const ANSWER_WITHIN = 10_000;
const AT_ONCE = 20;
/** How long a push service keeps a notice for a device that is off. */
const KEEP_SECONDS = 2 * 24 * 3600;
const GONE = [404, 410];
/** A push service asks whom to contact about a sender, and takes only an https: or a mailto: address. */
const NO_CONTACT = "mailto:nobody@gamenight.invalid";

const NOT_ALLOWED =
  "This server does not send to your browser's push service. Its host can add that with --push-services.";

type Result = Awaited<ReturnType<Push["send"]>>;

function isPublicKey(key: string): boolean {
  try {
    ECDH.convertKey(Buffer.from(key, "base64url"), "prime256v1");
    return true;
  } catch {
    return false;
  }
}

/** Sends notices to the push services on the allow-list. The library is loaded once somebody wants them. */
export class WebPush implements Push {
  private readonly queue = new FairQueue("turn notices", { concurrency: AT_ONCE });
  private readonly requests = new Set<AbortController>();
  private isClosed = false;

  constructor(
    readonly subscriptions: SqlSubscriptions,
    private readonly services: PushService[],
    private readonly metrics: Metrics,
    private readonly log: FastifyBaseLogger,
  ) {}

  async publicKey(): Promise<string> {
    return (await this.keys()).publicKey;
  }

  requireUsable({ endpoint, keys }: PushAddress): void {
    if (!allowedUrl(endpoint, this.services)) throw new Refusal(NOT_ALLOWED, "forbidden");
    if (!isPublicKey(keys.p256dh)) throw new Refusal("The subscription's p256dh is not a P-256 public key.");
  }

  async send(subscription: Subscription, notice: TurnNotice): Promise<Result> {
    const result = await this.deliver(subscription, notice).catch((err: unknown): Result => {
      if (!this.isClosed) this.log.warn({ err }, "A turn notice was not sent");
      return "failed";
    });
    this.metrics.turnNotices.inc({ result });
    return result;
  }

  /** Gives up the notices that are on their way, so that no push service holds up a restart. */
  close(): void {
    this.isClosed = true;
    for (const request of this.requests) request.abort();
  }

  private async keys(): Promise<PushKeys> {
    const stored = await this.subscriptions.keys();
    return stored ?? this.subscriptions.keepKeys((await import("web-push")).generateVAPIDKeys());
  }

  /** Its errors are logged, so they name an endpoint's host and never its path. */
  private async deliver({ address, site }: Subscription, notice: TurnNotice): Promise<Result> {
    // The list may have changed since the subscription was made.
    const url = allowedUrl(address.endpoint, this.services);
    if (!url) throw new Error(`${new URL(address.endpoint).host} is no longer in --push-services`);
    const status = await this.queue.add(url.host, async () => {
      const { generateRequestDetails } = await import("web-push");
      const subject = site.startsWith("https:") ? site : NO_CONTACT;
      const { headers, body } = generateRequestDetails(
        { endpoint: url.href, keys: address.keys },
        JSON.stringify(notice),
        { vapidDetails: { subject, ...(await this.keys()) }, TTL: KEEP_SECONDS },
      );
      return this.post(url, headers, new Uint8Array(body));
    });
    if (GONE.includes(status)) return "gone";
    if (status >= 300) throw new Error(`${url.host} answered ${status}`);
    return "sent";
  }

  /** The library's own sender reads an answer of any size, for as long as it keeps coming. This one reads none. */
  private async post(url: URL, headers: HeadersInit, body: BodyInit): Promise<number> {
    if (this.isClosed) throw new Error("The server is stopping");
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(new Error(`${url.host} did not answer`)), ANSWER_WITHIN);
    this.requests.add(request);
    try {
      const { signal } = request;
      const response = await fetch(url, { method: "POST", headers, body, redirect: "manual", signal });
      await response.body?.cancel();
      return response.status;
    } finally {
      clearTimeout(timer);
      this.requests.delete(request);
    }
  }
}
