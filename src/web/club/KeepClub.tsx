import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { type ReactNode, useState } from "react";
import type { CreatedClub } from "../../protocol/clubs.ts";
import { Button } from "../../widgets/Button.tsx";
import { api } from "../api.ts";
import { queryClient } from "../queries.ts";
import type { DeviceSeats } from "../table/device-seats.ts";
import * as text from "../text/club.ts";
import { ClubNote } from "./ClubNote.tsx";
import cup from "./cup.svg";
import styles from "./Forms.module.css";
import { NameField } from "./NameField.tsx";
import { recallClubs, rememberClub } from "./remembered-clubs.ts";
import { useTableClub } from "./use-table-club.ts";

const CLUBS_OFFERED = 2;

interface Keeping {
  /** The club that this page has made. A second try uses it again. */
  made: CreatedClub | null;
  isBusy: boolean;
  /** With no token, for a new club. */
  keep: (token?: string) => void;
  rename: (name: string) => void;
}

function useKeeping({ id, bestToken }: DeviceSeats): Keeping {
  const [made, setMade] = useState<CreatedClub | null>(null);
  const onSuccess = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ["club"] });

  async function makeClub(): Promise<CreatedClub> {
    const name = text.defaultName(new Date());
    const club = await api.createClub(name);
    rememberClub(club.id, { name, token: club.token });
    setMade(club);
    return club;
  }

  const keeping = useMutation({
    mutationFn: async (token?: string) =>
      api.tableClubCommand(id, bestToken, {
        type: "keep",
        club: token ?? (made ?? (await makeClub())).token,
      }),
    onSuccess,
  });
  const renaming = useMutation({
    mutationFn: async (name: string) =>
      made && api.clubCommand(made.id, made.token, { type: "rename", name }),
    onSuccess,
  });
  return { made, isBusy: keeping.isPending, keep: keeping.mutate, rename: renaming.mutate };
}

interface KeepClubProps {
  device: DeviceSeats;
  /** Game over has both places, and one of them is used: the top for a group, who should see it without scrolling. */
  place: "top" | "bottom";
}

/** At Game over: the night's club, or for its host the offer of one. */
export function KeepClub({ device, place }: KeepClubProps): ReactNode {
  const { club, isLoading } = useTableClub(device);
  const { made, isBusy, keep, rename } = useKeeping(device);
  const [hosted] = useState(() => recallClubs().filter(({ token }) => token !== undefined));
  const { isUncounted, people } = device.frame.table;
  const [isAtTop] = useState(people.length > 1);
  if (isAtTop !== (place === "top")) return null;
  const className = clsx(isAtTop && styles.offer);
  if (club) {
    return (
      <ClubNote device={device} className={className}>
        {made?.id === club.id ? <NameField label={text.clubName} name={club.name} onRename={rename} /> : null}
      </ClubNote>
    );
  }
  if (isLoading || isUncounted || !device.mayLead || people.length === 0) return null;
  return (
    <div className={clsx(styles.note, className)}>
      <img src={cup} alt="" />
      <p className={styles.help}>{text.keepHelp}</p>
      <Button disabled={isBusy} onClick={() => keep(undefined)}>
        {text.keepAsClub}
      </Button>
      {hosted.slice(0, CLUBS_OFFERED).map(({ id, name, token }) => (
        <Button key={id} disabled={isBusy} onClick={() => keep(token)}>
          {text.countFor(name)}
        </Button>
      ))}
    </div>
  );
}
