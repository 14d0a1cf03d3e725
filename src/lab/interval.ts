const Z_95 = 1.959964;

/** A share as a percentage with its 95% Wilson interval: "25.0% (22.4-27.8)". */
export function percentWithInterval(hits: number, trials: number): string {
  if (trials === 0) return "no games";
  const share = hits / trials;
  const correction = Z_95 ** 2 / trials;
  const centre = (share + correction / 2) / (1 + correction);
  const margin = (Z_95 * Math.sqrt((share * (1 - share) + correction / 4) / trials)) / (1 + correction);
  const percent = (value: number): string => Math.abs(value * 100).toFixed(1);
  return `${percent(share)}% (${percent(centre - margin)}-${percent(centre + margin)})`;
}
