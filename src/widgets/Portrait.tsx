import clsx from "clsx";
import type { ReactNode } from "react";
import type { PortraitId } from "../engine/portraits.ts";
import styles from "./Portrait.module.css";

const PICTURES = import.meta.glob<string>("./portraits/*.svg", { eager: true, import: "default" });

/** The picture's address, for an SVG `image`. */
export function portraitAddress(portrait: PortraitId): string | undefined {
  return PICTURES[`./portraits/${portrait}.svg`];
}

interface PortraitProps {
  /** With none, as in a lesson, nothing is drawn. */
  portrait: PortraitId | null | undefined;
  /** The seat's, for a ring. */
  colour?: string;
  className?: string;
}

/** A player's face, to stand beside their name. It is `--portrait` wide, or else a little over a line of text. */
export function Portrait({ portrait, colour, className }: PortraitProps): ReactNode {
  if (!portrait) return null;
  const ring = colour === undefined ? undefined : { boxShadow: `0 0 0 0.14em ${colour}` };
  return (
    <img className={clsx(styles.portrait, className)} style={ring} src={portraitAddress(portrait)} alt="" />
  );
}
