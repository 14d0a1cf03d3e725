import type { ReactNode } from "react";
import { useSignal } from "../../../../widgets/signal.ts";
import { quoted } from "../../text/log.ts";
import { lastWords } from "../monitor/as-said.ts";

/** What Lord Vader said as the game ended, for a scene that covers the monitor. */
export function LastWords(): ReactNode {
  const words = useSignal(lastWords);
  return words && <p>{quoted(words)}</p>;
}
