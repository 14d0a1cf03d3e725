import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";

/** Process metrics set observers that cannot be stopped, so every server in a process shares them. */
const processMetrics = new Registry();
collectDefaultMetrics({ register: processMetrics });

export class Metrics {
  private readonly registry = new Registry();
  readonly contentType = this.registry.contentType;

  readonly moves = new Histogram({
    name: "gamenight_move_seconds",
    help: "From a move's arrival until it is stored and acknowledged.",
    buckets: [0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  readonly refusals = new Counter({
    name: "gamenight_refusals_total",
    help: "Socket messages, connections and bots' turns refused, by kind.",
    labelNames: ["kind"],
    registers: [this.registry],
  });

  readonly skippedSearches = new Counter({
    name: "gamenight_searches_skipped_total",
    help: "Searches for a hard bot or a hint that were given up, because the queue was full or they were late.",
    labelNames: ["reason"],
    registers: [this.registry],
  });

  readonly turnNotices = new Counter({
    name: "gamenight_turn_notices_total",
    help: "Turn notices that were sent, that failed, or whose subscription was gone.",
    labelNames: ["result"],
    registers: [this.registry],
  });

  readonly faults = new Counter({
    name: "gamenight_faults_total",
    help: "Errors that were logged.",
    registers: [this.registry],
  });

  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `gamenight_${name}`,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }

  text(): Promise<string> {
    return Registry.merge([processMetrics, this.registry]).metrics();
  }
}
