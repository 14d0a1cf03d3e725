import { type ReactNode, useState } from "react";
import type { Seat } from "../../engine/game.ts";
import { type Reaction, REACTIONS } from "../../protocol/live.ts";
import { Portrait } from "../../widgets/Portrait.tsx";
import { useSignal } from "../../widgets/signal.ts";
import { Choice } from "../parts/Choice.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { IconButton } from "../parts/IconButton.tsx";
import * as text from "../text/table.tsx";
import type { DeviceSeats } from "./device-seats.ts";
import type { Displayed } from "./playback.ts";
import styles from "./Reactions.module.css";
import { showsReactions, useBubbles } from "./use-bubbles.ts";

const PICTURES = import.meta.glob<string>("./reactions/*.svg", { eager: true, import: "default" });

function ReactionPicture({ reaction }: { reaction: Reaction }): ReactNode {
  return (
    <img
      className={styles.reaction}
      src={PICTURES[`./reactions/${reaction}.svg`]}
      alt={text.REACTION_NAMES[reaction]}
    />
  );
}

/** Sends a reaction from this device's first person, if there is another screen to see it. */
export function ReactionButtons({ device, onSent }: { device: DeviceSeats; onSent: () => void }): ReactNode {
  const { people, seats, presence } = device;
  const [sender] = people;
  const hasAudience = presence.screens + presence.spectators > 0 || presence.seats.length > seats.length;
  if (!sender || !hasAudience) return null;
  function send(reaction: Reaction): void {
    sender?.feed.sendLive({ kind: "reaction", reaction });
    onSent();
  }
  return (
    <div className={styles.buttons} role="group" aria-label={text.react}>
      {REACTIONS.map((reaction) => (
        <button key={reaction} type="button" onClick={() => send(reaction)}>
          <ReactionPicture reaction={reaction} />
        </button>
      ))}
    </div>
  );
}

/** For the top bar of a phone beside a TV. */
export function ReactButton({ device }: { device: DeviceSeats }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="smile" label={text.react} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={text.react} onClose={() => setOpen(false)}>
          <ReactionButtons device={device} onSent={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

export function ReactionsChoice(): ReactNode {
  return (
    <Choice<boolean>
      label={text.reactions}
      choices={[
        { value: true, label: text.reactionsShown },
        { value: false, label: text.reactionsMuted },
      ]}
      value={useSignal(showsReactions)}
      onChoose={(isShown) => showsReactions.set(isShown)}
    />
  );
}

interface BubblesProps {
  device: DeviceSeats;
  displayed: Displayed;
  colourOf: (seat: Seat) => string;
}

/** People's reactions and the bots' lines, over a corner of the game. They take no presses. */
export function Bubbles({ device, displayed, colourOf }: BubblesProps): ReactNode {
  return (
    <div className={styles.bubbles}>
      {useBubbles(device, displayed).map(({ key, name, seat, portrait, content }) => (
        <p key={key}>
          <Portrait portrait={portrait} colour={seat === null ? undefined : colourOf(seat)} />
          <span>
            <bdi>{name}</bdi>
            {"line" in content && content.line}
          </span>
          {"reaction" in content && <ReactionPicture reaction={content.reaction} />}
        </p>
      ))}
    </div>
  );
}
