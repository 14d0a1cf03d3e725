/** How many of something each client has at this moment. */
export class PerClientCounts {
  total = 0;
  private readonly byClient = new Map<string, number>();

  of(client: string): number {
    return this.byClient.get(client) ?? 0;
  }

  /** Counts one more. Answers a function that counts it off again. */
  add(client: string): () => void {
    this.count(client, 1);
    return () => this.count(client, -1);
  }

  private count(client: string, change: number): void {
    const own = this.of(client) + change;
    this.total += change;
    if (own === 0) this.byClient.delete(client);
    else this.byClient.set(client, own);
  }
}
