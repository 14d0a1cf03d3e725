// Math.sin and Math.atan differ between JavaScript engines in their last bits, which would change a shot.
// These use only arithmetic and square roots, which do not. Angles are in degrees, up to about 120.

const RADIANS = Math.PI / 180;

export function sine(degrees: number): number {
  const angle = degrees * RADIANS;
  let term = angle;
  let total = angle;
  for (let power = 3; power <= 19; power += 2) {
    term *= (-angle * angle) / (power * (power - 1));
    total += term;
  }
  return total;
}

export function cosine(degrees: number): number {
  return sine(90 - Math.abs(degrees));
}

/** The angle whose tangent is `slope`, found by halving it until it is its own tangent. */
export function arcTangent(slope: number): number {
  let tangent = slope;
  let parts = 1;
  for (; parts < 4096; parts *= 2) tangent /= 1 + Math.sqrt(1 + tangent * tangent);
  return (tangent * parts) / RADIANS;
}
