import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Seat } from "../../engine/game.ts";
import { allOf } from "../../engine/words.ts";
import type { Command } from "../../protocol/requests.ts";
import { Button } from "../../widgets/Button.tsx";
import type { Layout } from "../../widgets/screen.ts";
import { houseRulesAt, TempoChoice } from "../lobby/Choices.tsx";
import { ShareDialog, type Shared } from "../lobby/Sharing.tsx";
import { forgetTable } from "../remembered.ts";
import { Confirmed } from "../parts/ConfirmButton.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { attempt } from "../parts/toast.ts";
import { DeviceChoices } from "./DeviceChoices.tsx";
import { People } from "./People.tsx";
import { EditionName } from "./RulesPanel.tsx";
import { nameOf, type Sitting } from "./device-seats.ts";
import styles from "./TableMenu.module.css";

interface TableMenuProps {
  sitting: Sitting;
  colourOf: (seat: Seat) => string;
  layout: Layout;
  onLayout: (layout: Layout) => void;
  onReplay: () => void;
  onWords: () => void;
  onClose: () => void;
}

export function DeleteTable({ sitting }: { sitting: Sitting }): ReactNode {
  const [, navigate] = useLocation();
  async function remove(): Promise<void> {
    await sitting.send({ type: "delete" });
    forgetTable(sitting.id);
    navigate("/");
  }
  return (
    <Confirmed
      label="Delete this table"
      question="Delete it for everyone, for good?"
      onYes={() => attempt(remove())}
    />
  );
}

export function TableMenu({
  sitting,
  colourOf,
  layout,
  onLayout,
  onReplay,
  onWords,
  onClose,
}: TableMenuProps): ReactNode {
  const { frame, seats, isHost, bestToken, order } = sitting;
  const { table } = frame;
  const [shared, setShared] = useState<Shared | null>(null);
  if (shared) return <ShareDialog sitting={sitting} shared={shared} onClose={() => setShared(null)} />;

  const isPlaying = frame.status === "playing";
  const hasSay = isHost || seats.length > 0;
  const mayHalt = isPlaying && hasSay && table.halt === null;
  const stillIn = isPlaying ? seats.filter(({ seat }) => !table.resigned.includes(seat)) : [];
  const closing = (command: Command, token?: string) => (): void => {
    order(command, token);
    onClose();
  };
  const houseRules = houseRulesAt(sitting);
  const otherLayout = layout === "whole" ? "controller" : "whole";

  return (
    <Dialog title="This table" onClose={onClose}>
      <div className={styles.menu}>
        <People sitting={sitting} colourOf={colourOf} onShare={setShared} />
        <div className={styles.buttons}>
          {mayHalt && table.pausable && <Button onClick={closing({ type: "pause" })}>Pause</Button>}
          {mayHalt && <Button onClick={closing({ type: "stop" })}>Stop for tonight</Button>}
          <Button onClick={onWords}>The board in words</Button>
          <Button onClick={onReplay}>{isPlaying ? "Look back" : "Replay"}</Button>
          <Button onClick={() => setShared({ kind: "watch" })}>Invite a spectator</Button>
          {hasSay && <Button onClick={() => setShared({ kind: "screen" })}>Show on a TV</Button>}
          {isHost && bestToken && (
            <Button onClick={() => setShared({ kind: "host", token: bestToken })}>Host link</Button>
          )}
          {seats.length > 0 && (
            <Button
              onClick={() => {
                onLayout(otherLayout);
                onClose();
              }}
            >
              {otherLayout === "whole" ? "Show the whole game" : "Use as a controller"}
            </Button>
          )}
        </div>
        <DeviceChoices />
        {isHost && isPlaying && <TempoChoice sitting={sitting} />}
        {stillIn.map(({ seat, token }) => (
          <Confirmed
            key={seat}
            label={seats.length > 1 ? `Resign as ${nameOf(frame, seat)}` : "Resign"}
            question="Leave this game for good?"
            onYes={closing({ type: "resign" }, token)}
          />
        ))}
        {isHost && <DeleteTable sitting={sitting} />}
        {houseRules.length > 0 && <small>House rules: {allOf(houseRules)}</small>}
        <small>
          <EditionName edition={table.edition} />
        </small>
      </div>
    </Dialog>
  );
}
