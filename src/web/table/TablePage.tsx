import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { WithClub } from "../club/WithClub.tsx";
import { Lobby } from "../lobby/Lobby.tsx";
import { Loading, ErrorPage } from "../parts/MessagePage.tsx";
import { screenQuery } from "../queries.ts";
import * as text from "../text/table.tsx";
import type { DeviceSeats } from "./device-seats.ts";
import { LiveGame } from "./LiveGame.tsx";
import { TablePictures } from "./TablePictures.tsx";
import { useDeviceSeats } from "./use-device-seats.ts";

function LobbyOrGame({ device }: { device: DeviceSeats }): ReactNode {
  const { id } = device;
  const { data: screen, error } = useQuery(screenQuery(device.game.id));
  if (device.frame.status === "waiting") return <Lobby device={device} />;
  if (error) return <ErrorPage title={text.boardDidNotLoad} message={error.message} canRetry />;
  const { pieces, feed } = device.primary;
  if (!screen || !pieces) return <Loading />;
  return (
    <TablePictures id={id}>
      <LiveGame key={feed.token} device={device} screen={screen} pieces={pieces} />
    </TablePictures>
  );
}

export function TablePage({ id }: { id: string }): ReactNode {
  const { device, failure, postponedReason } = useDeviceSeats(id);
  if (failure) return <ErrorPage title={text.cannotOpen} message={failure} />;
  if (!device) return <Loading message={postponedReason} />;
  return (
    <WithClub device={device}>
      <LobbyOrGame device={device} />
    </WithClub>
  );
}
