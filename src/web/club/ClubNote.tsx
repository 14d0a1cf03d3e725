import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { buttonClass } from "../../widgets/Button.tsx";
import type { DeviceSeats } from "../table/device-seats.ts";
import * as text from "../text/club.ts";
import cup from "./cup.svg";
import styles from "./Forms.module.css";
import { useRememberedClub } from "./remembered-clubs.ts";
import { useTableClub } from "./use-table-club.ts";

interface ClubNoteProps {
  device: DeviceSeats;
  className?: string;
  /** Shown in place of the name. */
  children?: ReactNode;
}

/** Names the table's club, and leads to it if this device can open it. */
export function ClubNote({ device, className, children }: ClubNoteProps): ReactNode {
  const { club } = useTableClub(device);
  const known = useRememberedClub(club?.id);
  if (!club) return null;
  return (
    <div className={clsx(styles.note, className)}>
      <img src={cup} alt="" />
      {children ?? <p>{text.countsFor(club.name)}</p>}
      {known && (
        <Link href={`/club/${club.id}`} className={buttonClass()}>
          {text.openClub}
        </Link>
      )}
    </div>
  );
}
