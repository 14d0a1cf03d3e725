export interface Settings {
  port: number;
  host: string;
  /** The folder that holds the SQLite database. */
  data: string;
  /** The address to use on the home network, where the machine's likeliest one is wrong. */
  lanAddress?: string;
  /** Its path ends in a slash. */
  publicUrl?: URL;
  trustProxy: boolean;
  allowSeed: boolean;
  tablesPerMinute: number;
  messagesPerSecond: number;
}
