import type { ComponentType } from "react";
import type { RouterOptions } from "wouter";
import type { Requests } from "../../protocol/transport.ts";

/**
 * Where the service runs, and what follows from that for the page. The build chooses `server/` or `site/`
 * through `#host/` in package.json.
 */
export interface Host {
  /** Without a server, no other device can join, and games are kept in this browser alone. */
  hasServer: boolean;
  requests: Requests;
  routing: RouterOptions;
  /** These three answer an address from which the file can be had. */
  recordAddress: (table: string) => Promise<string>;
  editionAddress: (game: string) => Promise<string>;
  pictureAddress: (table: string, name: string) => Promise<string>;
  /** Shown under the games on the home page. */
  HomePanel?: ComponentType;
  /** Shown over every page. */
  Notice?: ComponentType;
}
