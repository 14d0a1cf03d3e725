import type { ReactNode } from "react";
import { Button } from "../../widgets/Button.tsx";
import { NeedsServer } from "../parts/NeedsServer.tsx";
import * as text from "../text/site.tsx";
import styles from "./Lobby.module.css";

/** A size makes it a window and not a tab, so that it can be dragged to another screen. */
function openWindow(link: string): void {
  open(link, "_blank", "noopener,width=1280,height=720");
}

/** Stands in for a link and its QR code where there is no server. */
export function LinkInThisBrowser({ link }: { link: string }): ReactNode {
  return (
    <>
      <p>{text.thisBrowserOnly}</p>
      <Button look="primary" onClick={() => openWindow(link)}>
        {text.openInWindow}
      </Button>
      <NeedsServer />
    </>
  );
}

/** Stands in for the invitation where there is no server. */
export function OneDevice({ screenLink }: { screenLink: string }): ReactNode {
  return (
    <section className={styles.invitation} aria-label={text.oneDeviceTitle}>
      <h2>{text.oneDeviceTitle}</h2>
      <p>{text.aboutOneDevice}</p>
      <p>{text.aboutSecondWindow}</p>
      <Button onClick={() => openWindow(screenLink)}>{text.openSharedScreen}</Button>
      <NeedsServer />
    </section>
  );
}
