import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Sharing } from "../../protocol/responses.ts";
import { Button } from "../../widgets/Button.tsx";
import { api } from "../api.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { toastOnFailure } from "../parts/toast.ts";
import type { DeviceSeats } from "../table/device-seats.ts";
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
        <QrCode className={styles.qr} text={link} />
      ) : (
        <div className={styles.closed}>
          <p>For now, links work on this computer only.</p>
          {links.canOpenLan && (
            <Button look="primary" onClick={links.openLan}>
              Let phones on this Wi-Fi join
            </Button>
          )}
        </div>
      )}
      <CopyLink label={label} link={link} />
    </>
  );
}

export type Shared =
  | { kind: "watch" | "screen" }
  | { kind: "host"; token: string }
  | { kind: "seat"; name: string; token: string };

function wordsFor(shared: Shared): { title: string; about: string } {
  switch (shared.kind) {
    case "watch":
      return {
        title: "Spectator link",
        about: "Anyone with it can watch. They see no secrets, and cannot move.",
      };
    case "screen":
      return {
        title: "Shared screen link",
        about: "Open it on the TV. Phones at the table become controllers.",
      };
    case "host":
      return {
        title: "Host link",
        about: "Whoever opens it can reissue seats and delete the table. Keep it for next time.",
      };
    case "seat":
      return {
        title: `Seat link for ${shared.name}`,
        about:
          "Whoever opens it plays this seat, and sees its cards. Keep it for a long game: an iPhone or iPad forgets its seats after seven days without a visit.",
      };
  }
}

interface ShareDialogProps {
  device: DeviceSeats;
  shared: Shared;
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
