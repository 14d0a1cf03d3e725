// Math.exp and Math.log differ between JavaScript engines in their last bits, which could change a bot's move.
// These use only operations that every engine rounds alike.

/** Below this power the result is too small to matter to a chance. */
const LEAST_POWER = -40;
const HALVINGS = 8;

/** e to a power of at most 40, right to about nine digits. */
export function exponential(power: number): number {
  if (power < LEAST_POWER) return 0;
  const x = power / (1 << HALVINGS);
  let result = 1;
  for (let term = 7; term > 0; term--) result = 1 + (result * x) / term;
  for (let doubled = 0; doubled < HALVINGS; doubled++) result *= result;
  return result;
}

/** The natural logarithm of a finite number above 0, right to about nine digits. */
export function logarithm(number: number): number {
  let rest = number;
  let twos = 0;
  for (; rest > Math.SQRT2; twos++) rest /= 2;
  for (; rest < Math.SQRT1_2; twos--) rest *= 2;
  const ratio = (rest - 1) / (rest + 1);
  let series = 0;
  for (let odd = 11; odd > 0; odd -= 2) series = 1 / odd + series * ratio * ratio;
  return twos * Math.LN2 + 2 * ratio * series;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
