/** A fixed, well-spread number from 0 to 1, so that scenery looks grown but never changes between draws. */
export function scatter(index: number, salt = 0): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
