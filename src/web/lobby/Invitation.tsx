import { type ReactNode, useState } from "react";
import { host } from "#host/host.ts";
import { isKind, tokenIn } from "../../protocol/roles.ts";
import { Button } from "../../widgets/Button.tsx";
import { Icon } from "../parts/Icon.tsx";
import { toastOnFailure } from "../parts/toast.ts";
import type { DeviceSeats } from "../table/device-seats.ts";
import * as text from "../text/lobby.tsx";
import { LinkHelp } from "./LinkHelp.tsx";
import styles from "./Lobby.module.css";
import { OneDevice } from "./OneDevice.tsx";
import { LinkWithQrCode, ShareDialog } from "./Sharing.tsx";
import { useLinks } from "./use-links.ts";

/** Who is here on another device, and who only has a seat, as a club's members do until their phones arrive. */
function Arrivals({ device: { frame, people, presence } }: { device: DeviceSeats }): ReactNode {
  const guests = frame.table.people.filter(
    ({ id, hasLeft }) => !hasLeft && people.every((own) => own.id !== id),
  );
  if (guests.length === 0) return null;
  const away = guests.filter(({ seat }) => seat !== null && !presence.seats.includes(seat));
  const here = guests.filter((guest) => !away.includes(guest));
  return (
    <p className={styles.arrivals}>
      {here.length > 0 && text.hasJoined(here.map(({ name }) => name))}{" "}
      {away.length > 0 && text.seatsKeptFor(away.map(({ name }) => name))}
    </p>
  );
}

export function Invitation({ device }: { device: DeviceSeats }): ReactNode {
  const { people, isScreen, changeTokens, giveUp } = device;
  const links = useLinks(device);
  const [isSharingScreen, setSharingScreen] = useState(false);
  if (!links?.invite || !links.screen) return null;
  const { invite, screen } = links;
  if (!host.hasServer) return !isScreen && <OneDevice screenLink={screen} />;

  /** The shared screen never shows a secret, so it gives up its seats. */
  function becomeScreen(): Promise<void> {
    return giveUp(
      people.map(({ token }) => token),
      [tokenIn(screen)],
    );
  }

  function stopBeingScreen(): void {
    changeTokens((held) => [...held.filter((token) => !isKind(token, "screen")), tokenIn(invite)]);
  }

  return (
    <section className={styles.invitation} aria-label={text.invitation}>
      <h2>{isScreen ? text.scanToJoin : text.inviteFriends}</h2>
      <Arrivals device={device} />
      <LinkWithQrCode links={links} label={text.inviteLink} link={invite} />
      {links.reach === "network" && (
        <p className={styles.code}>
          {text.joinByCode(
            <b>{links.address.replace(/^http:\/\/([^/]+)\/$/, "$1")}</b>,
            <strong>{links.joinCode}</strong>,
          )}
        </p>
      )}
      {isScreen ? (
        <Button look="quiet" onClick={stopBeingScreen}>
          {text.playHere}
        </Button>
      ) : (
        <div className={styles.pair}>
          <Button onClick={() => toastOnFailure(becomeScreen())}>
            <Icon name="screen" /> {text.thisIsTv}
          </Button>
          <Button onClick={() => setSharingScreen(true)}>{text.linkForTv}</Button>
        </div>
      )}
      <LinkHelp links={links} />
      {isSharingScreen && (
        <ShareDialog device={device} shared={{ kind: "screen" }} onClose={() => setSharingScreen(false)} />
      )}
    </section>
  );
}
