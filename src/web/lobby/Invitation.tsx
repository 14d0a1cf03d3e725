import { type ReactNode, useState } from "react";
import { isKind, tokenIn } from "../../protocol/roles.ts";
import { Button } from "../../widgets/Button.tsx";
import { Icon } from "../parts/Icon.tsx";
import { attempt } from "../parts/toast.ts";
import type { Sitting } from "../table/device-seats.ts";
import styles from "./Lobby.module.css";
import { Scannable, ShareDialog, useLinks } from "./Sharing.tsx";

export function Invitation({ sitting }: { sitting: Sitting }): ReactNode {
  const { seats, isScreen, changeTokens, giveUp } = sitting;
  const links = useLinks(sitting);
  const [isSharingScreen, setSharingScreen] = useState(false);
  if (!links?.invite || !links.screen) return null;
  const { invite, screen } = links;

  /** The shared screen never shows a secret, so it gives up its seats. */
  function becomeScreen(): Promise<void> {
    return giveUp(
      seats.map(({ token }) => token),
      [tokenIn(screen)],
    );
  }

  function stopBeingScreen(): void {
    changeTokens((held) => [...held.filter((token) => !isKind(token, "screen")), tokenIn(invite)]);
  }

  return (
    <section className={styles.invitation} aria-label="Invitation">
      <h2>{isScreen ? "Scan to join" : "Invite friends"}</h2>
      <Scannable links={links} label="Invite link" link={invite} />
      {links.reach === "network" && (
        <p className={styles.code}>
          Or open <b>{links.address.replace(/^http:\/\/([^/]+)\/$/, "$1")}</b> and type
          <strong>{links.joinCode}</strong>
        </p>
      )}
      {isScreen ? (
        <Button look="quiet" onClick={stopBeingScreen}>
          Play on this device instead
        </Button>
      ) : (
        <div className={styles.pair}>
          <Button onClick={() => attempt(becomeScreen())}>
            <Icon name="screen" /> This is the TV
          </Button>
          <Button onClick={() => setSharingScreen(true)}>Link for a TV</Button>
        </div>
      )}
      {isSharingScreen && (
        <ShareDialog sitting={sitting} shared={{ kind: "screen" }} onClose={() => setSharingScreen(false)} />
      )}
    </section>
  );
}
