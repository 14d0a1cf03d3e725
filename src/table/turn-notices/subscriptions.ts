import type { PushAddress, TurnNotice } from "../../protocol/turn-notices.ts";

/** One device's wish to be told of one person's turns. */
export interface Subscription {
  address: PushAddress;
  /** The table at which it was made, under whose id the device keeps its tokens. */
  madeAt: string;
  /** The server's address as that device knows it. */
  site: string;
}

/** A person at a table. A new link for them leaves the old link's subscriptions behind. */
export interface Subscriber {
  table: string;
  tokenHash: string;
}

/** Turns are numbered from 0, so nobody has been told of this one. */
export const NO_TURN = -1;

/** Subscriptions are deleted with their table. */
export interface SubscriptionStore {
  /** One that is there keeps its last turn. Past the limit of devices, the oldest goes. `told` is the last turn not to tell of. */
  add(subscriber: Subscriber, subscription: Subscription, told: number): Promise<void>;
  has(subscriber: Subscriber, endpoint: string): Promise<boolean>;
  /** Removes those of every person on the device: at one table, or else at all. */
  remove(endpoint: string, table?: string): Promise<void>;
  /** Moves a table's subscriptions to the night's next table. */
  move(from: string, to: string): Promise<void>;
  /** Marks them as told of this turn, and answers those that had not been. No two callers get the same one. */
  claim(subscriber: Subscriber, turn: number): Promise<Subscription[]>;
}

/** What a host that can send Web Push gives the service. */
export interface Push {
  subscriptions: SubscriptionStore;
  publicKey(): Promise<string>;
  /** Throws a `Refusal` if nothing could be sent to this address. */
  requireUsable(address: PushAddress): void;
  /** One try, which reports its own failure. `gone` says that the push service has ended the subscription. */
  send(subscription: Subscription, notice: TurnNotice): Promise<"sent" | "gone" | "failed">;
}
