import clsx from "clsx";
import type { ReactNode } from "react";
import { count } from "../../engine/words.ts";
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
      {hasRoom ? (
        <NameForm device={device} />
      ) : (
        <p role="status">This table is full. You can stay and watch.</p>
      )}
      {remembered.length > 0 && (
        <Button onClick={() => changeTokens((held) => [...held, ...remembered])}>Back to my seat</Button>
      )}
    </>
  );
}

function Start({ device: { frame, game, isHost, sendOrToast } }: { device: DeviceSeats }): ReactNode {
  const taken = frame.table.seats.filter(({ name }) => name !== null).length;
  const bots = (game.playerCounts.find((players) => players >= taken) ?? taken) - taken;
  if (!isHost) return <p role="status">Waiting for the game to start…</p>;
  return (
    <Button look="primary" className={styles.start} onClick={() => sendOrToast({ type: "start" })}>
      {bots > 0 ? `Start, adding ${count(bots, "bot")}` : `Start with ${taken} players`}
    </Button>
  );
}

export function Lobby({ device }: { device: DeviceSeats }): ReactNode {
  const { game, frame, isHost, isScreen, primary, sendOrToast } = device;
  const { seats, edition, earlierGames } = frame.table;
  useTitle(game.title);
  return (
    <div className={clsx(styles.page, isScreen && styles.onScreen)}>
      <img className={styles.backdrop} src={SCREENS[game.id]?.cover} alt="" />
      <TopBar title={game.title} status={!primary.isOnline && <span role="status">Reconnecting…</span>}>
        {isScreen && <SoundButton asksForTap />}
      </TopBar>
      <main>
        <section aria-label="Seats">
          <h2>Who is playing?</h2>
          <JoinPrompt device={device} />
          <ol className={styles.seats}>
            {seats.map((_, seat) => (
              <SeatRow key={seat} device={device} seat={seat} />
            ))}
          </ol>
          {isHost && seats.length < Math.max(...game.playerCounts) && (
            <Button look="quiet" data-repeats onClick={() => sendOrToast({ type: "add-seat" })}>
              <Icon name="plus" /> Add a seat
            </Button>
          )}
          <Start device={device} />
          {earlierGames > 0 && (
            <Scoreboard title={`Tonight, after ${count(earlierGames, "game")}`} seats={seats} />
          )}
        </section>
        <Invitation device={device} />
        <section aria-label="Options">
          <h2>Options</h2>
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
