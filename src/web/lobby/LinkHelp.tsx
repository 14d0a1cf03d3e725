import type { ReactNode } from "react";
import { FarAwayHelp } from "./FarAwayHelp.tsx";
import { PhoneHelp } from "./PhoneHelp.tsx";
import type { Links } from "./use-links.ts";

/** What to do for those who cannot open a table's links. */
export function LinkHelp({ links }: { links: Links }): ReactNode {
  const { audience, controls, chooseAddress } = links;
  if (!controls && (audience === undefined || audience === "internet")) return null;
  const isOnLan = audience !== undefined && controls?.tunnel === null;
  return (
    <div>
      {isOnLan && <PhoneHelp controls={controls} onChooseAddress={chooseAddress} />}
      <FarAwayHelp links={links} />
    </div>
  );
}
