import type { PeerMessage, Relay } from "../table/environment.ts";
import { newTableId } from "../table/tokens.ts";

/** Carries messages between the tabs of one browser. To a table, each tab's worker is one more server. */
export class BroadcastRelay implements Relay {
  private readonly server = newTableId();
  private readonly channels = new Map<string, BroadcastChannel>();

  subscribe(table: string, receive: (message: PeerMessage) => void): () => void {
    this.channels.get(table)?.close();
    const channel = new BroadcastChannel(`gamenight:1:${table}`);
    channel.onmessage = ({ data }: MessageEvent<PeerMessage>) => receive(data);
    this.channels.set(table, channel);
    return () => {
      channel.close();
      if (this.channels.get(table) === channel) this.channels.delete(table);
    };
  }

  /** A channel cannot count its listeners. Answering 0 lets a table open at once, and their news follows. */
  publish(table: string, message: Omit<PeerMessage, "server">): Promise<number> {
    this.channels.get(table)?.postMessage({ server: this.server, ...message });
    return Promise.resolve(0);
  }
}
