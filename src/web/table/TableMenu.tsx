import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Seat } from "../../engine/game.ts";
import type { Command } from "../../protocol/requests.ts";
import { Button } from "../../widgets/Button.tsx";
import type { ScreenMode } from "../../widgets/screen.ts";
import { tokensOfKind } from "../connection/tokens.ts";
import { houseRulesAt, TempoChoice } from "../lobby/Choices.tsx";
import { ShareDialog, type SharedLink } from "../lobby/Sharing.tsx";
import { forgetTable } from "../remembered.ts";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { toastOnFailure } from "../parts/toast.ts";
import * as common from "../text/common.ts";
import * as lobby from "../text/lobby.tsx";
import * as text from "../text/table.tsx";
import { TurnNoticeSwitch } from "../turn-notices/TurnNoticeSwitch.tsx";
import { DeviceChoices, RollForMeSwitch } from "./DeviceChoices.tsx";
import { People } from "./People.tsx";
import { ReactionButtons, ReactionsChoice } from "./Reactions.tsx";
import { EditionName } from "./RulesPanel.tsx";
import { nameOf, type DeviceSeats } from "./device-seats.ts";
import { pausingToken } from "./seat-status.ts";
import styles from "./TableMenu.module.css";

interface TableMenuProps {
  device: DeviceSeats;
  colourOf: (seat: Seat) => string;
  layout: ScreenMode;
  onLayout: (layout: ScreenMode) => void;
  onReplay: () => void;
  onWords: () => void;
  onClose: () => void;
}

export function DeleteTable({ device }: { device: DeviceSeats }): ReactNode {
  const [, navigate] = useLocation();
  async function remove(): Promise<void> {
    await device.send({ type: "delete" });
    forgetTable(device.id);
    navigate("/");
  }
  return (
    <ConfirmButton
      label={text.deleteTable}
      question={text.deleteQuestion}
      onYes={() => toastOnFailure(remove())}
    />
  );
}

export function TableMenu({
  device,
  colourOf,
  layout,
  onLayout,
  onReplay,
  onWords,
  onClose,
}: TableMenuProps): ReactNode {
  const { frame, seats, isHost, mayLead, tokens, sendOrToast } = device;
  const { table } = frame;
  const [shared, setShared] = useState<SharedLink | null>(null);
  if (shared) return <ShareDialog device={device} shared={shared} onClose={() => setShared(null)} />;

  const isPlaying = frame.status === "playing";
  const isHostOrPlayer = isHost || seats.length > 0;
  const pauser = pausingToken(device);
  const mayHalt = isPlaying && pauser !== undefined && table.halt === null;
  const [hostToken] = tokensOfKind(tokens, "host");
  const stillIn = isPlaying ? seats.filter(({ seat }) => !table.resigned.includes(seat)) : [];
  const closing = (command: Command, token?: string) => (): void => {
    sendOrToast(command, token);
    onClose();
  };
  const houseRules = houseRulesAt(device);
  const otherLayout = layout === "whole" ? "controller" : "whole";

  return (
    <Dialog title={text.thisTable} onClose={onClose}>
      <div className={styles.menu}>
        <ReactionButtons device={device} onSent={onClose} />
        {seats.length > 0 && <RollForMeSwitch />}
        {seats.length > 0 && <TurnNoticeSwitch device={device} />}
        {mayLead && isPlaying && <TempoChoice device={device} />}
        <People device={device} colourOf={colourOf} onShare={setShared} />
        <div className={styles.buttons}>
          {mayHalt && table.pausable && (
            <Button onClick={closing({ type: "pause" }, pauser)}>{text.pause}</Button>
          )}
          {mayHalt && <Button onClick={closing({ type: "stop" }, pauser)}>{text.stop}</Button>}
          <Button onClick={onWords}>{text.boardInWords}</Button>
          <Button onClick={onReplay}>{isPlaying ? text.lookBack : common.replay}</Button>
          <Button onClick={() => setShared({ kind: "watch" })}>{text.inviteSpectator}</Button>
          {isHostOrPlayer && (
            <Button onClick={() => setShared({ kind: "invite" })}>{text.inviteToNextGame}</Button>
          )}
          {isHostOrPlayer && <Button onClick={() => setShared({ kind: "screen" })}>{text.showOnTv}</Button>}
          {hostToken && (
            <Button onClick={() => setShared({ kind: "host", token: hostToken })}>{lobby.hostLink}</Button>
          )}
          {seats.length > 0 && (
            <Button
              onClick={() => {
                onLayout(otherLayout);
                onClose();
              }}
            >
              {otherLayout === "whole" ? text.showWholeGame : text.asController}
            </Button>
          )}
        </div>
        <DeviceChoices />
        <ReactionsChoice />
        {stillIn.map(({ seat, token }) => (
          <ConfirmButton
            key={seat}
            label={seats.length > 1 ? text.resignAs(nameOf(frame, seat)) : text.resign}
            question={text.resignQuestion}
            onYes={closing({ type: "resign" }, token)}
          />
        ))}
        {isHost && <DeleteTable device={device} />}
        {houseRules.length > 0 && <small>{lobby.houseRules(houseRules)}</small>}
        <small>
          <EditionName edition={table.edition} />
        </small>
      </div>
    </Dialog>
  );
}
