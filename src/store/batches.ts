interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(fault: unknown): void;
}

const LARGEST_BATCH = 500;

/** Writes together the items that arrive together, so that many tables share one wait for the disk. */
export class Batches<Item, Result> {
  private readonly waiting: Waiting<Item, Result>[] = [];
  private draining: Promise<void> | null = null;

  /** `write` stores all of the items or none, and answers a function that gives each one's result. */
  constructor(private readonly write: (items: Item[]) => Promise<(item: Item) => Result>) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  async settled(): Promise<void> {
    await this.draining;
  }

  /** The next batch is on its way before the last one's callers go on with their work. */
  private async drain(): Promise<void> {
    await new Promise(setImmediate);
    while (this.waiting.length > 0) await this.attempt(this.waiting.splice(0, LARGEST_BATCH));
    this.draining = null;
  }

  /** A batch that fails is tried again item by item, so that a bad one fails alone. */
  private async attempt(batch: Waiting<Item, Result>[]): Promise<void> {
    try {
      const resultOf = await this.write(batch.map(({ item }) => item));
      for (const waiting of batch) waiting.resolve(resultOf(waiting.item));
    } catch (fault) {
      if (batch.length === 1) batch[0]?.reject(fault);
      else await Promise.all(batch.map((waiting) => this.attempt([waiting])));
    }
  }
}
