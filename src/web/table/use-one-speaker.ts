import { useEffect } from "react";
import { isHeardElsewhere, useSoundStatus } from "../../widgets/sound.ts";

const ANNOUNCE_EVERY = 1000;
const FORGET_AFTER = 2500;

/** A laptop with a second window on the TV has one set of speakers. While that window sounds, the others keep quiet. */
export function useOneSpeaker(table: string, isSharedScreen: boolean): void {
  const isSpeaker = useSoundStatus() === "on" && isSharedScreen;
  useEffect(() => {
    const channel = new BroadcastChannel(`gamenight sound ${table}`);
    const announcing = isSpeaker ? setInterval(() => channel.postMessage(null), ANNOUNCE_EVERY) : undefined;
    let forgetting: ReturnType<typeof setTimeout> | undefined;
    channel.onmessage = () => {
      if (isSharedScreen) return;
      isHeardElsewhere.set(true);
      clearTimeout(forgetting);
      forgetting = setTimeout(() => isHeardElsewhere.set(false), FORGET_AFTER);
    };
    return () => {
      channel.close();
      clearInterval(announcing);
      clearTimeout(forgetting);
      isHeardElsewhere.set(false);
    };
  }, [table, isSharedScreen, isSpeaker]);
}
