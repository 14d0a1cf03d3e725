import type { ReactNode } from "react";
import { Link } from "wouter";
import { buttonClass } from "../../widgets/Button.tsx";
import type { DeviceSeats } from "../table/device-seats.ts";
import * as text from "../text/club.ts";
import cup from "./cup.svg";
import styles from "./Forms.module.css";
import { useRememberedClub } from "./remembered-clubs.ts";
import { useTableClub } from "./use-table-club.ts";

/** Names the table's club, and leads to it if this device can open it. `children` stand in for the name. */
export function ClubNote({ device, children }: { device: DeviceSeats; children?: ReactNode }): ReactNode {
  const { club } = useTableClub(device);
  const known = useRememberedClub(club?.id);
  if (!club) return null;
  return (
    <div className={styles.note}>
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
