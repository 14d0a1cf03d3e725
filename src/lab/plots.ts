import * as Plot from "@observablehq/plot";
import type { CalibrationRow } from "./calibration.ts";
import type { NamedShare } from "./figures.ts";
import { intervalOf } from "./interval.ts";

const INK = "#2456a6";
const FAIR = "#b3541e";
const WIDTH = 520;
const ROW_HEIGHT = 24;

function rowsFrame(document: Document, names: string[]): Plot.PlotOptions {
  return {
    document,
    width: WIDTH,
    height: 40 + ROW_HEIGHT * names.length,
    marginTop: 6,
    marginLeft: Math.min(WIDTH / 2, 28 + 6.5 * Math.max(...names.map(({ length }) => length))),
    style: { fontSize: "12px" },
    y: { domain: names, label: null, tickSize: 0, type: "band" },
  };
}

/** A dot for each share, a line for its interval, and a tick for what it is measured against. */
export function sharesPlot(document: Document, rows: NamedShare[]): Element {
  const data = rows
    .filter(({ trials }) => trials > 0)
    .map(({ name, hits, trials, fair }) => ({ name, fair, ...intervalOf(hits, trials) }));
  return Plot.plot({
    ...rowsFrame(
      document,
      rows.map(({ name }) => name),
    ),
    x: { label: null, tickFormat: "%", grid: true, zero: true, nice: true, ticks: 5 },
    marks: [
      Plot.tickX(data, { x: "fair", y: "name", stroke: FAIR, strokeWidth: 2 }),
      Plot.ruleY(data, { x1: "low", x2: "high", y: "name", stroke: INK, strokeWidth: 2 }),
      Plot.dot(data, { x: "share", y: "name", fill: INK, r: 4 }),
    ],
  });
}

export function barsPlot(document: Document, rows: { name: string; rate: number }[]): Element {
  return Plot.plot({
    ...rowsFrame(
      document,
      rows.map(({ name }) => name),
    ),
    x: { label: null, grid: true, nice: true, ticks: 5 },
    marks: [Plot.barX(rows, { x: "rate", y: "name", fill: INK, insetTop: 2, insetBottom: 2 })],
  });
}

/** `counts` holds how many games had each whole number. */
export function histogram(document: Document, counts: Record<string, number>, label: string): Element {
  const data = Object.entries(counts).map(([value, games]) => ({ value: Number(value), games }));
  const values = data.map(({ value }) => value);
  const interval = Math.ceil((Math.max(...values) - Math.min(...values) + 1) / 30);
  const bins = Plot.binX<Plot.RectYOptions>({ y: "sum" }, { x: "value", y: "games", interval, fill: INK });
  return Plot.plot({
    document,
    width: WIDTH,
    height: 220,
    marginBottom: 38,
    style: { fontSize: "12px" },
    x: { label, ticks: Math.min(8, Math.max(...values) - Math.min(...values) + 1), tickFormat: "d" },
    y: { label: "games", grid: true },
    marks: [Plot.rectY(data, bins), Plot.ruleY([0])],
  });
}

/** The share of wins against the chance that was given. Honest chances lie on the diagonal. */
export function calibrationPlot(document: Document, rows: CalibrationRow[]): Element {
  const axis = { domain: [0, 1], tickFormat: "%", grid: true, ticks: 5 };
  return Plot.plot({
    document,
    width: WIDTH,
    height: 340,
    marginBottom: 38,
    marginLeft: 46,
    marginTop: 28,
    style: { fontSize: "12px" },
    x: { ...axis, label: "chance given" },
    y: { ...axis, label: "share of wins" },
    marks: [
      Plot.link([0], { x1: 0, y1: 0, x2: 1, y2: 1, stroke: FAIR, strokeWidth: 2 }),
      Plot.ruleX(rows, { x: "predicted", y1: "low", y2: "high", stroke: INK, strokeWidth: 2 }),
      Plot.dot(rows, { x: "predicted", y: "won", fill: INK, r: 4 }),
    ],
  });
}
