import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { SCREENS } from "../../games/screens.ts";
import { isKind } from "../../protocol/roles.ts";
import { Button } from "../../widgets/Button.tsx";
import { recallTable } from "../remembered.ts";
import { Icon } from "../parts/Icon.tsx";
import { SoundButton, TopBar } from "../parts/GamePage.tsx";
import { EditionName } from "../table/RulesPanel.tsx";
import { Scoreboard } from "../table/Scoreboard.tsx";
import type { DeviceSeats } from "../table/device-seats.ts";
import { DeleteTable } from "../table/TableMenu.tsx";
import { useTitle } from "../use-title.ts";
import * as common from "../text/common.ts";
import * as text from "../text/lobby.tsx";
import { TableChoices } from "./Choices.tsx";
import { Invitation } from "./Invitation.tsx";
import styles from "./Lobby.module.css";
import { NameForm } from "./NameForm.tsx";
import { SeatRow } from "./SeatRow.tsx";

/** Offers a seat to someone who has followed an invitation. */
function JoinPrompt({ device }: { device: DeviceSeats }): ReactNode {
  const { id, frame, tokens, isScreen, changeTokens } = device;
  if (tokens.length === 0 || isScreen || tokens.some((token) => isKind(token, "seat"))) return null;
  const remembered = recallTable(id)?.tokens.filter((token) => isKind(token, "seat")) ?? [];
  const hasRoom = frame.table.seats.some(({ name }) => name === null);
  return (
    <>
      {hasRoom ? <NameForm device={device} /> : <p role="status">{text.tableFull}</p>}
      {remembered.length > 0 && (
        <Button onClick={() => changeTokens((held) => [...held, ...remembered])}>{text.backToSeat}</Button>
      )}
    </>
  );
}

function Start({ device: { frame, game, isHost, sendOrToast } }: { device: DeviceSeats }): ReactNode {
  const taken = frame.table.seats.filter(({ name }) => name !== null).length;
  const bots = (game.playerCounts.find((players) => players >= taken) ?? taken) - taken;
  if (!isHost) return <p role="status">{text.waitingToStart}</p>;
  return (
    <Button look="primary" className={styles.start} onClick={() => sendOrToast({ type: "start" })}>
      {bots > 0 ? text.startAddingBots(bots) : text.startWith(taken)}
    </Button>
  );
}

export function Lobby({ device }: { device: DeviceSeats }): ReactNode {
  const { game, frame, isHost, isScreen, primary, sendOrToast } = device;
  const { seats, edition, earlierGames } = frame.table;
  // Decided once, so that the page does not rearrange itself as people arrive.
  const [isInviting] = useState(isHost && seats.some(({ name }) => name === null));
  useTitle(game.title);
  return (
    <div className={clsx(styles.page, isScreen && styles.onScreen, isInviting && styles.inviting)}>
      <img className={styles.backdrop} src={SCREENS[game.id]?.cover} alt="" />
      <TopBar
        title={game.title}
        status={!primary.isOnline && <span role="status">{common.reconnecting}</span>}
      >
        {isScreen && <SoundButton asksForTap />}
      </TopBar>
      <main>
        <section aria-label={text.seats}>
          <h2>{text.whoIsPlaying}</h2>
          <JoinPrompt device={device} />
          <ol className={styles.seats}>
            {seats.map((_, seat) => (
              <SeatRow key={seat} device={device} seat={seat} />
            ))}
          </ol>
          {isHost && seats.length < Math.max(...game.playerCounts) && (
            <Button look="quiet" data-repeats onClick={() => sendOrToast({ type: "add-seat" })}>
              <Icon name="plus" /> {text.addSeat}
            </Button>
          )}
          <Start device={device} />
          {earlierGames > 0 && <Scoreboard gamesPlayed={earlierGames} seats={seats} />}
        </section>
        <Invitation device={device} />
        <section aria-label={text.options}>
          <h2>{text.options}</h2>
          <TableChoices device={device} />
          <small>
            <EditionName edition={edition} />
          </small>
          {isHost && <DeleteTable device={device} />}
        </section>
      </main>
    </div>
  );
}
