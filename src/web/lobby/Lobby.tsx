import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { host } from "#host/host.ts";
import { SCREENS } from "../../games/screens.ts";
import { isKind } from "../../protocol/roles.ts";
import { Button } from "../../widgets/Button.tsx";
import { ClubNote } from "../club/ClubNote.tsx";
import { Icon } from "../parts/Icon.tsx";
import { SoundButton, TopBar } from "../parts/GamePage.tsx";
import { EditionName } from "../table/RulesPanel.tsx";
import { Scoreboard } from "../table/Scoreboard.tsx";
import type { DeviceSeats } from "../table/device-seats.ts";
import { DeleteTable } from "../table/TableMenu.tsx";
import { useTitle } from "../use-title.ts";
import * as common from "../text/common.ts";
import * as text from "../text/lobby.tsx";
import { BoxChoice } from "./BoxChoice.tsx";
import { TableChoices } from "./Choices.tsx";
import { Invitation } from "./Invitation.tsx";
import styles from "./Lobby.module.css";
import { NameForm } from "./NameForm.tsx";
import { SeatRow } from "./SeatRow.tsx";
import { WaitingList } from "./WaitingList.tsx";

/** Offers a seat to someone who has followed an invitation. */
function JoinPrompt({ device }: { device: DeviceSeats }): ReactNode {
  const { frame, tokens, isScreen } = device;
  if (tokens.length === 0 || isScreen || tokens.some((token) => isKind(token, "seat"))) return null;
  const hasRoom = frame.table.seats.some(({ name }) => name === null);
  return (
    <>
      {!hasRoom && <p role="status">{text.tableFull}</p>}
      <NameForm device={device} waits={!hasRoom} />
    </>
  );
}

/** Whoever leads the night starts the game. Anyone else says that they are ready for it. */
function Start({ device }: { device: DeviceSeats }): ReactNode {
  const { frame, game, people, isHost, mayLead, sendOrToast } = device;
  const taken = frame.table.seats.filter(({ name }) => name !== null).length;
  const bots = (game.playerCounts.find((players) => players >= taken) ?? taken) - taken;
  if (mayLead) {
    return (
      <>
        {!isHost && <p role="status">{text.hostIsAway}</p>}
        <Button look="primary" className={styles.start} onClick={() => sendOrToast({ type: "start" })}>
          {bots > 0 ? text.startAddingBots(bots) : text.startWith(taken)}
        </Button>
      </>
    );
  }
  const unready = people.filter(({ seat, isReady }) => seat !== null && !isReady);
  return (
    <>
      <p role="status">
        {people.length > 0 && !device.presence.host ? text.waitingForHost : text.waitingToStart}
      </p>
      {unready.length > 0 && (
        <Button
          look="primary"
          className={styles.start}
          onClick={() => unready.forEach(({ token }) => sendOrToast({ type: "ready" }, token))}
        >
          {text.ready}
        </Button>
      )}
    </>
  );
}

export function Lobby({ device }: { device: DeviceSeats }): ReactNode {
  const { game, frame, isHost, isScreen, primary, sendOrToast } = device;
  const { seats, edition, earlierGames } = frame.table;
  // Decided once, so that the page does not rearrange itself as people arrive.
  const [isInviting] = useState(host.hasServer && isHost && seats.some(({ name }) => name === null));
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
          <WaitingList device={device} />
          <Start device={device} />
          <ClubNote device={device} />
          {earlierGames > 0 && <Scoreboard gamesPlayed={earlierGames} table={frame.table} />}
        </section>
        <Invitation device={device} />
        <section aria-label={text.options}>
          <h2>{text.options}</h2>
          <TableChoices device={device} />
          <BoxChoice device={device} />
          <small>
            <EditionName edition={edition} />
          </small>
          {isHost && <DeleteTable device={device} />}
        </section>
      </main>
    </div>
  );
}
