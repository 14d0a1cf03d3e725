import type { ReactNode } from "react";
import type { NamedPlayer } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import { hasPickedVideo, isPlayingOut, ownVideo } from "../../../../widgets/own-video.ts";
import type { ScreenProps } from "../../../../widgets/screen.ts";
import { useSignal } from "../../../../widgets/signal.ts";
import type { DeathStar, PublicState, Situation } from "../../rules/state.ts";
import { type CueKind, speakingTime } from "../../tape/cue.ts";
import { tapeProgress } from "../../tape/progress.ts";
import { COUNTDOWN } from "../../tape/schedule.ts";
import { describe } from "../../text/log.ts";
import { MONITOR } from "../../text/screen.ts";
import type { Line } from "../../vader/script.ts";
import { seatColour, symbolIcon } from "../appearance.ts";
import { useScreenContext } from "../screen-context.ts";
import { Monitor, type Notice } from "./Monitor.tsx";
import { FLASHES } from "./notices.ts";
import { OwnVideo } from "./OwnVideo.tsx";
import { RedAlert } from "./RedAlert.tsx";
import type { Subject } from "./Target.tsx";
import { useHasElapsed } from "./use-has-elapsed.ts";
import { useLastSeconds } from "./use-last-seconds.ts";
import { useNow } from "./use-now.ts";
import { useRemarks } from "./use-remarks.ts";
import { useScript } from "./use-script.ts";
import { useVoice } from "./use-voice.ts";

/** Events too small, or too plain on the screen already, to be worth the bar. */
const QUIET = ["aired", "interrupted", "rolled", "stayed", "answered", "clip-shown"];

/** How long an announcement that is not spoken shows, in milliseconds. */
const FLASH = 2000;

const GREAT_MOMENTS: CueKind[] = ["start", "pupil", "alarm", "countdown"];

function subjectOf(line: Line | null, players: NamedPlayer[]): Subject | undefined {
  if (!line || line.seat === null) return undefined;
  return { ...at(players, line.seat), colour: seatColour(line.seat) };
}

/** Whether Lord Vader has the whole of a TV. Nobody can move in the introduction, or while a line is `aired`. */
function fillsScreen({ layout, event, outcome }: ScreenProps<DeathStar>, { heard }: PublicState): boolean {
  if (layout !== "tv" || outcome) return false;
  return heard?.kind === "intro" || (event?.type === "aired" && GREAT_MOMENTS.includes(event.kind));
}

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
  const showsVideo = isOwnTape && (layout === "tv" || (layout === "whole" && (hasVideo || hasPickedVideo())));
  const isEnding = useSignal(isPlayingOut);
  const aloud = layout !== "controller" && !(showsVideo && hasVideo);
  const { script, caption } = useScript(props, state);
  const { live } = script;
  const voice = useVoice(live?.text ? live : null, aloud);
  const isPlaying = !timed || clock.running || outcome !== null || event !== null;
  useRemarks(script, props, { isOn: aloud && !isOwnTape && isPlaying, isSpeaking: voice.speaking, now });

  const isCountdown = progress >= COUNTDOWN && progress < 1 && !state.outcome && !outcome && !isOwnTape;
  const lastSecond = useLastSeconds(
    isCountdown && isRunning ? (1 - progress) * state.tapeLength : null,
    aloud,
  );

  const { heard } = state;
  const isFlashOver = useHasElapsed(live, Math.max(FLASH, speakingTime(live?.text ?? "")));
  const flash = live && live.kind !== "remark" && !isFlashOver ? FLASHES[live.kind] : undefined;
  const clip = clipNotice(situation, now);
  return (
    <>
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
        line={caption}
        voice={voice}
        subject={subjectOf(caption, players)}
        lastSecond={lastSecond}
        fillsScreen={isEnding || fillsScreen(props, state)}
        notice={
          flash
            ? { ...flash, glyphs: [...(flash.glyphs ?? []), ...(clip?.glyphs ?? [])] }
            : (clip ?? latestEventNotice(props))
        }
      />
      {isCountdown && <RedAlert progress={progress} />}
    </>
  );
}
