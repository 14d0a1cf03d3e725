import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Sharing } from "../../protocol/responses.ts";
import { Button } from "../../widgets/Button.tsx";
import { api } from "../api.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { toastOnFailure } from "../parts/toast.ts";
import type { DeviceSeats } from "../table/device-seats.ts";
import * as text from "../text/lobby.tsx";
import { CopyLink } from "./CopyLink.tsx";
import { QrCode } from "./QrCode.tsx";
import styles from "./Sharing.module.css";

/** Another tab may let phones in, or the machine's address may change. */
const POLL_EVERY = 4000;

export interface Links extends Sharing {
  openLan: () => void;
}

export function useLinks({ id, bestToken }: DeviceSeats): Links | null {
  // While the server is away, the links last seen stay.
  const { data: sharing, refetch } = useQuery({
    queryKey: ["sharing", id, bestToken],
    queryFn: () => api.sharing(id, bestToken),
    refetchInterval: POLL_EVERY,
    placeholderData: keepPreviousData,
  });
  return sharing ? { ...sharing, openLan: () => toastOnFailure(api.openLan().then(() => refetch())) } : null;
}

interface LinkWithQrCodeProps {
  links: Links;
  label: string;
  link: string;
}

/** A link with its QR code, which is left out while no other device could follow it. */
export function LinkWithQrCode({ links, label, link }: LinkWithQrCodeProps): ReactNode {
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
    </>
  );
}

export type SharedLink =
  | { kind: "watch" | "screen" }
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
        <p>{about}</p>
        {links && link && <LinkWithQrCode links={links} label={title} link={link} />}
      </div>
    </Dialog>
  );
}
