export const Z_95 = 1.959964;

export interface Interval {
  share: number;
  low: number;
  high: number;
}

/** A share with its 95% Wilson interval. There must be a trial. */
export function intervalOf(hits: number, trials: number): Interval {
  const share = hits / trials;
  const correction = Z_95 ** 2 / trials;
  const centre = (share + correction / 2) / (1 + correction);
  const margin = (Z_95 * Math.sqrt((share * (1 - share) + correction / 4) / trials)) / (1 + correction);
  return { share, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** "25.0% (22.4-27.8)". */
export function percentWithInterval(hits: number, trials: number): string {
  if (trials === 0) return "no games";
  const { share, low, high } = intervalOf(hits, trials);
  const percent = (value: number): string => (value * 100).toFixed(1);
  return `${percent(share)}% (${percent(low)}-${percent(high)})`;
}
