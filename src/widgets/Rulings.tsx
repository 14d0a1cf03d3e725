import type { ReactNode } from "react";
import { Reconstructed } from "./Reconstructed.tsx";

/** The part of How to play that lists what we decided or added. */
export function Rulings({ rulings }: { rulings: string[] }): ReactNode {
  return (
    <>
      <h3>
        Where the rulebook is silent or unclear <Reconstructed>our rulings</Reconstructed>
      </h3>
      <ul>
        {rulings.map((ruling) => (
          <li key={ruling}>{ruling}</li>
        ))}
      </ul>
    </>
  );
}
