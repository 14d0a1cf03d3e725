import type { ReactNode } from "react";
import { Reconstructed } from "./Reconstructed.tsx";
import * as text from "./text.ts";

/** The part of How to play that lists what we decided or added. */
export function Rulings({ rulings }: { rulings: string[] }): ReactNode {
  return (
    <>
      <h3>
        {text.rulingsHeading} <Reconstructed>{text.ourRulings}</Reconstructed>
      </h3>
      <ul>
        {rulings.map((ruling) => (
          <li key={ruling}>{ruling}</li>
        ))}
      </ul>
    </>
  );
}
