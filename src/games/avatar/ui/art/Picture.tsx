import clsx from "clsx";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { shadesOf } from "../shades.ts";
import styles from "./art.module.css";

/** The address of each picture that has been made, by its name and colour. */
const addresses = new Map<string, string>();

interface PictureProps {
  /** Two pictures with the same name and colour must look the same. */
  name: string;
  colour: string;
  /** The drawing's own width and height. Without them, it is laid out in whatever box it is given. */
  size?: [number, number];
  /** Makes it cover its parent, and says how a drawing with a `size` is cropped to do so. */
  cover?: "none" | `${string} slice`;
  children: ReactNode;
}

/**
 * Shows an SVG drawing that never changes as an image. Left in the page, its thousands of shapes would be
 * gone through for every frame in which anything else changed.
 */
export function Picture({ name, colour, size, cover, children }: PictureProps): ReactNode {
  const key = `${name} ${colour}`;
  const drawing = useRef<SVGSVGElement>(null);
  const [, setMade] = useState<string>();
  useLayoutEffect(() => {
    if (!drawing.current) return;
    const source = new XMLSerializer().serializeToString(drawing.current);
    addresses.set(key, `data:image/svg+xml,${encodeURIComponent(source)}`);
    setMade(key);
  }, [key]);

  const address = addresses.get(key);
  const [width, height] = size ?? [];
  if (address) {
    const className = clsx(styles.picture, cover && styles.cover);
    return <img src={address} alt="" width={width} height={height} className={className} />;
  }
  return (
    <span hidden>
      <svg
        ref={drawing}
        style={shadesOf(colour)}
        viewBox={size && `0 0 ${width} ${height}`}
        preserveAspectRatio={cover}
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        {children}
      </svg>
    </span>
  );
}
