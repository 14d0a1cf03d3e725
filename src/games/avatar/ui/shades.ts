import { mix, transparentize } from "color2k";
import type { CSSProperties } from "react";

const known = new Map<string, CSSProperties>();

/** A colour as `--hue`, with the shades of it that art and panels are painted in. Older browsers cannot mix them. */
export function shadesOf(colour: string): CSSProperties {
  const shades = known.get(colour) ?? {
    "--hue": colour,
    "--shade": mix("#050818", colour, 0.12),
    "--dark": mix("#070b22", colour, 0.27),
    "--mid": mix("#0b1030", colour, 0.52),
    "--light": mix("#fff", colour, 0.62),
    "--pale": mix("#fff", colour, 0.38),
    "--glow": transparentize(colour, 0.62),
  };
  known.set(colour, shades);
  return shades;
}

/** Dimmer shades, for scenery that must stay behind the pieces. */
export function distantShadesOf(colour: string): CSSProperties {
  return {
    "--hue": mix("#071028", colour, 0.43),
    "--mid": mix("#040a22", colour, 0.13),
    "--dark": mix("#02051a", colour, 0.06),
  };
}
