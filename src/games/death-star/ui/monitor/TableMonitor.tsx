import type { ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { ownVideo } from "../../../../widgets/own-video.ts";
import type { ScreenProps } from "../../../../widgets/screen.ts";
import { useSignal } from "../../../../widgets/signal.ts";
import type { DeathStar, Situation } from "../../rules/state.ts";
import { describe } from "../../text/log.ts";
import { seatColour, symbolIcon } from "../appearance.ts";
import { useScreenContext } from "../screen-context.ts";
import { useNow } from "./use-now.ts";
import { useVoice } from "./use-voice.ts";
import { Monitor, type Notice } from "./Monitor.tsx";
import { FLASHES } from "./notices.ts";
import { OwnVideo } from "./OwnVideo.tsx";
import { tapeProgress } from "../../tape/progress.ts";
import { MONITOR } from "../../text/screen.ts";

/** Events too small, or too plain on the screen already, to be worth the bar. */
const QUIET = ["aired", "interrupted", "rolled", "stayed", "answered", "clip-shown"];

function clipNotice({ state, station }: Situation, now: number): Notice | undefined {
  if (state.clips.length === 0) return undefined;
  const glyphs = state.clips.map(({ symbol }) => symbolIcon(station.pieces, symbol).name);
  const clips = state.clips.map(({ symbol, until }) => {
    const left = until === null ? "" : ` ${Math.max(0, Math.ceil((until - now) / 1000))}`;
    return `${symbol ?? MONITOR.anyCard}${left}`;
  });
  return { tone: "good", text: MONITOR.clips(clips), glyphs };
}

function latestEventNotice(props: ScreenProps<DeathStar>): Notice {
  const latest = [...props.past.slice(-30), ...(props.event ? [props.event] : [])].findLast(
    (event) =>
      !QUIET.includes(event.type) &&
      !(event.type === "moved" && event.cause === "roll") &&
      describe(event, props),
  );
  const text = (latest && describe(latest, props)) ?? MONITOR.beforeFirstEvent;
  return { tone: "plain", text };
}

/** The monitor at a table. A phone beside a TV shows the captions, and leaves the voice to the TV. */
export function TableMonitor(props: ScreenProps<DeathStar>): ReactNode {
  const { event, clock, layout, outcome } = props;
  const { situation, players } = useScreenContext();
  const { state, station, timed } = situation;
  const isRunning = timed && clock.running && !outcome;
  const now = useNow(clock.now, isRunning);
  const { progress, minutes } = tapeProgress(situation, now);
  const { videoStart } = station.pieces;
  const hasVideo = useSignal(ownVideo) !== null;
  const isOwnTape = timed && videoStart !== null;
  const showsVideo = isOwnTape && (layout === "tv" || (layout === "whole" && hasVideo));
  const aloud = layout !== "controller" && !(showsVideo && hasVideo);
  const voice = useVoice(event?.type === "aired" || event?.type === "interrupted" ? event : null, aloud);

  const { heard } = state;
  const flash = voice.speaking && heard ? FLASHES[heard.kind] : undefined;
  const clip = clipNotice(situation, now);
  const seat = heard?.seat ?? null;
  return (
    <Monitor
      planet={station.pieces.planet}
      progress={progress}
      minutes={minutes}
      picture={
        showsVideo && (
          <OwnVideo
            videoTime={() => clock.now() - state.zero + videoStart}
            isRunning={isRunning}
            playsOut={heard?.kind === "destruction"}
          />
        )
      }
      line={heard}
      voice={voice}
      to={seat === null ? undefined : { name: at(players, seat).name, colour: seatColour(seat) }}
      notice={
        flash
          ? { ...flash, glyphs: [...(flash.glyphs ?? []), ...(clip?.glyphs ?? [])] }
          : (clip ?? latestEventNotice(props))
      }
    />
  );
}
