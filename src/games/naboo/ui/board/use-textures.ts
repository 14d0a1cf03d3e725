import { useEffect, useState } from "react";
import { isPhone, useShape } from "../../../../widgets/layout/shape.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { DISPLAY_FONT } from "../art/palette.ts";
import { paintFloor, paintWall } from "../art/textures.ts";

export interface Textures {
  floor: HTMLCanvasElement;
  wall: HTMLCanvasElement;
}

/** A canvas cannot wait for a font, so they are painted once it has come, or failed to. */
export function useTextures(pieces: Pieces): Textures | null {
  const isSmall = isPhone(useShape());
  const [textures, setTextures] = useState<Textures | null>(null);
  useEffect(() => {
    const paint = (): void =>
      setTextures({ floor: paintFloor(pieces, isSmall), wall: paintWall(pieces, isSmall) });
    document.fonts.load(`800 20px ${DISPLAY_FONT}`).then(paint, paint);
  }, [pieces, isSmall]);
  return textures;
}
