import { expect, test } from "vitest";
import { range } from "../engine/lists.ts";
import { allRows } from "./all-rows.ts";

test.each([1, 200, 450])(
  "a log of %i rows is read whole, in parts, without its checkpoints",
  async (count) => {
    const rows = range(count).map((seq) => ({ seq, stamp: seq }));
    const stored = rows.map((row) => ({ ...row, checkpoint: {} }));
    let pauses = 0;
    const store = { rows: async (_id, after, most) => stored.slice(after + 1, after + 1 + most) };
    const scheduler = { after: (_wait, resume) => resume(pauses++) };
    expect(await allRows({ store, scheduler }, "table")).toEqual(rows);
    expect(pauses).toBe(Math.floor(count / 200));
  },
);
