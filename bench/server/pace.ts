import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "simple-statistics";
import { range } from "../../src/engine/lists.ts";
import type { Launched } from "./server-process.ts";
import { Party } from "./table-players.ts";

/** Each table makes a move this often, and each of its pages sends a sync. */
const HUMAN_PACE = 2500;

export async function seatParties(server: Launched, count: number, request?: object): Promise<Party[]> {
  const parties: Party[] = [];
  while (parties.length < count) {
    const seeds = range(Math.min(20, count - parties.length)).map((index) => parties.length + index);
    parties.push(...(await Promise.all(seeds.map((seed) => new Party(server, seed, request).sit()))));
  }
  return parties;
}

/** Plays every table on a fixed timetable, spread evenly. Answers how long each move took. */
export async function playAtHumanPace(parties: Party[], seconds: number): Promise<number[]> {
  const times: number[] = [];
  const began = performance.now();
  const playing = parties.map(async (party, index) => {
    for (let due = (HUMAN_PACE * index) / parties.length; due < seconds * 1000; due += HUMAN_PACE) {
      await sleep(began + due - performance.now());
      if (party.isOver) await party.sit();
      const time = await party.move();
      if (time !== null) times.push(time);
      party.sync();
    }
  });
  await Promise.all(playing);
  return times;
}

export function percentiles(times: number[]): Record<string, number> {
  const at = (share: number): number => Number(quantile(times, share).toFixed(1));
  return { samples: times.length, "p50 ms": at(0.5), "p95 ms": at(0.95), "p99 ms": at(0.99) };
}
