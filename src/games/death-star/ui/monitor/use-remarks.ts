import { useEffect, useEffectEvent, useState } from "react";
import type { ScreenProps } from "../../../../widgets/screen.ts";
import type { DeathStar } from "../../rules/state.ts";
import { stallingSeat } from "../../vader/occasions.ts";
import type { Script } from "../../vader/script.ts";
import { useScreenContext } from "../screen-context.ts";

/** In milliseconds: the silence that a remark waits for, and how long it stays worth making. */
const PAUSE = 700;
const STALE = 10_000;
/** The last remark waits for the explosion. */
const PAUSE_AT_END = 2000;

interface RemarkOptions {
  /** Whether this screen makes remarks at all just now. */
  isOn: boolean;
  isSpeaking: boolean;
  now: number;
}

/** Makes the script's waiting remark once Lord Vader has fallen silent, or drops it. */
export function useRemarks(
  script: Script,
  props: ScreenProps<DeathStar>,
  { isOn, isSpeaking, now }: RemarkOptions,
): void {
  const { situation, players } = useScreenContext();
  const [, redraw] = useState(0);
  const change = (work: () => void): void => {
    work();
    redraw((count) => count + 1);
  };

  const stalling = isOn && !props.event ? stallingSeat(situation, players, now) : null;
  const noteStall = useEffectEvent((seat: number) => {
    const event = props.past.findLast(({ type }) => type === "turn-began");
    if (event) change(() => script.consider({ topic: "stall", seat }, event, situation.state));
  });
  useEffect(() => {
    if (stalling === null) return undefined;
    noteStall(stalling);
    return () => {
      if (script.waiting?.occasion.topic === "stall") script.dropRemark();
    };
  }, [script, stalling]);

  const { waiting } = script;
  const pause = waiting?.event.type.endsWith("-destroyed") ? PAUSE_AT_END : PAUSE;
  const remark = useEffectEvent(() => change(() => script.remark(situation.state, props)));
  useEffect(() => {
    const timer = waiting && isOn && !isSpeaking ? setTimeout(() => remark(), pause) : undefined;
    return () => clearTimeout(timer);
  }, [waiting, isOn, isSpeaking, pause]);
  useEffect(() => {
    const timer = waiting ? setTimeout(() => script.dropRemark(), STALE) : undefined;
    return () => clearTimeout(timer);
  }, [script, waiting]);
}
