import type { ReactNode } from "react";
import { host } from "#host/host.ts";
import { Button } from "../../widgets/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import type { DeviceSeats } from "../table/device-seats.ts";
import * as text from "../text/lobby.tsx";
import { whoCanOpen } from "../text/network.tsx";
import { CopyLink } from "./CopyLink.tsx";
import { LinkHelp } from "./LinkHelp.tsx";
import { LinkInThisBrowser } from "./OneDevice.tsx";
import { QrCode } from "./QrCode.tsx";
import styles from "./Sharing.module.css";
import { type Links, useLinks } from "./use-links.ts";

interface LinkWithQrCodeProps {
  links: Links;
  label: string;
  link: string;
}

/** A link with its QR code, which is left out while no other device could follow it. */
export function LinkWithQrCode({ links, label, link }: LinkWithQrCodeProps): ReactNode {
  if (!host.hasServer) return <LinkInThisBrowser link={link} />;
  return (
    <>
      {links.reach === "network" ? (
        <QrCode className={styles.qr} link={link} />
      ) : (
        <div className={styles.closed}>
          <p>{text.localOnly}</p>
          {links.canOpenLan && (
            <Button look="primary" onClick={links.openLan}>
              {text.openLan}
            </Button>
          )}
        </div>
      )}
      <CopyLink label={label} link={link} />
      {links.audience && <div className={styles.audience}>{whoCanOpen[links.audience]}</div>}
    </>
  );
}

export type SharedLink =
  | { kind: "watch" | "screen" | "invite" }
  | { kind: "host"; token: string }
  | { kind: "seat"; name: string; token: string };

function wordsFor(shared: SharedLink): { title: string; about: string } {
  switch (shared.kind) {
    case "watch":
      return {
        title: text.spectatorLink,
        about: text.aboutSpectatorLink,
      };
    case "screen":
      return {
        title: text.screenLink,
        about: text.aboutScreenLink,
      };
    case "invite":
      return {
        title: text.inviteLink,
        about: text.aboutLateInvitation,
      };
    case "host":
      return {
        title: text.hostLink,
        about: text.aboutHostLink,
      };
    case "seat":
      return {
        title: text.seatLink(shared.name),
        about: text.aboutSeatLink,
      };
  }
}

interface ShareDialogProps {
  device: DeviceSeats;
  shared: SharedLink;
  onClose: () => void;
}

export function ShareDialog({ device, shared, onClose }: ShareDialogProps): ReactNode {
  const links = useLinks(device);
  const { title, about } = wordsFor(shared);
  const link =
    links && ("token" in shared ? `${links.address}table/${device.id}#${shared.token}` : links[shared.kind]);
  return (
    <Dialog title={title} onClose={onClose}>
      <div className={styles.sharing}>
        {host.hasServer && <p>{about}</p>}
        {links && link && <LinkWithQrCode links={links} label={title} link={link} />}
        {links && link && <LinkHelp links={links} />}
      </div>
    </Dialog>
  );
}
