import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "simple-statistics";
import { range } from "../../src/engine/lists.ts";
import type { ServerProcess } from "./server-process.ts";
import { TablePlayers } from "./table-players.ts";

/** Each table makes a move this often, and each of its pages sends a sync. */
const HUMAN_PACE = 2500;

export async function seatTables(
  server: ServerProcess,
  count: number,
  request?: object,
): Promise<TablePlayers[]> {
  const tables: TablePlayers[] = [];
  while (tables.length < count) {
    const seeds = range(Math.min(20, count - tables.length)).map((index) => tables.length + index);
    tables.push(
      ...(await Promise.all(seeds.map((seed) => new TablePlayers(server, seed, request).startGame()))),
    );
  }
  return tables;
}

/** Plays every table on a fixed timetable, spread evenly. Answers how long each move took. */
export async function playAtHumanPace(tables: TablePlayers[], seconds: number): Promise<number[]> {
  const times: number[] = [];
  const began = performance.now();
  const playing = tables.map(async (table, index) => {
    for (let due = (HUMAN_PACE * index) / tables.length; due < seconds * 1000; due += HUMAN_PACE) {
      await sleep(began + due - performance.now());
      if (table.isOver) await table.startGame();
      const time = await table.move();
      if (time !== null) times.push(time);
      table.sync();
    }
  });
  await Promise.all(playing);
  return times;
}

export function percentiles(times: number[]): Record<string, number> {
  const at = (share: number): number => Number(quantile(times, share).toFixed(1));
  return { samples: times.length, "p50 ms": at(0.5), "p95 ms": at(0.95), "p99 ms": at(0.99) };
}
