import type { PushService } from "./push/allow-list.ts";

export interface ServerSettings {
  port: number;
  /** If the port is in use, this many of the ports after it are tried. */
  sparePorts?: number;
  host: string;
  /** The folder that holds the SQLite database. */
  data: string;
  /** PostgreSQL, in place of SQLite. Any number of servers may share it. */
  databaseUrl?: string;
  redisUrl?: string;
  /** A table is deleted this many days after its last step. Without it, tables are kept for good. */
  keepDays?: number;
  logLevel: string;
  /** The address to use on the home network, where the machine's likeliest one is wrong. */
  lanAddress?: string;
  /** Its path ends in a slash. */
  publicUrl?: URL;
  /** Where turn notices may be posted. With none, the server sends no notices. */
  pushServices?: PushService[];
  trustProxy: boolean;
  allowSeed: boolean;
  tablesPerMinute: number;
  messagesPerSecond: number;
  maxConnections: number;
  connectionsPerAddress: number;
  shotsPerSecond: number;
}
