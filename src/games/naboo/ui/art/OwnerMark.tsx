import type { ComponentProps, ReactNode } from "react";
import { INK } from "./palette.ts";

/** Tells a side's two commanders apart, by shape and by shade: a white disc, or a black diamond. */
export function OwnerMark({ commander, ...rest }: ComponentProps<"svg"> & { commander: number }): ReactNode {
  return (
    <svg viewBox="-6 -6 12 12" width="1em" height="1em" aria-hidden data-commander={commander} {...rest}>
      {commander === 0 ? (
        <circle r={4.8} fill="#fff" stroke={INK} strokeWidth={1.2} />
      ) : (
        <path d="M0-5.2L5.2 0 0 5.2-5.2 0z" fill={INK} stroke="#fff" strokeWidth={1.2} />
      )}
    </svg>
  );
}
