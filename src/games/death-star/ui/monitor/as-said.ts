import type { GameContext } from "../../../../engine/game.ts";
import { Signal } from "../../../../widgets/signal.ts";
import type { DeathStar, Event, View } from "../../rules/state.ts";
import { describe, withRemark } from "../../text/log.ts";
import { isTapeEvent, type Script } from "../../vader/script.ts";

// What is drawn outside the monitor quotes Lord Vader from here, so that it agrees with the captions.

let scriptOnShow: Script | null = null;
let captionOnShow: string | undefined;

/** What he said as the game ended. */
export const lastWords = new Signal<string | null>(null);

export function quoteFrom(script: Script, caption: string | undefined): void {
  scriptOnShow = script;
  captionOnShow = caption;
}

/** An event's line in the log, with the wording that this device chose and any remark that it made. */
export function describeAsSaid(
  event: Event & { seq?: number },
  context: GameContext<DeathStar>,
): string | null {
  const line = event.seq === undefined ? null : scriptOnShow?.lineFor({ ...event, seq: event.seq });
  if (!line) return describe(event, context);
  if (isTapeEvent(event)) return describe({ ...event, text: line.text }, context);
  return withRemark(describe(event, context), line.text);
}

export function viewAsSaid(view: View): View {
  return view.heard && captionOnShow ? { ...view, heard: { ...view.heard, text: captionOnShow } } : view;
}
