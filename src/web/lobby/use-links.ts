import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { Sharing } from "../../protocol/responses.ts";
import { api } from "../api.ts";
import { toastOnFailure } from "../parts/toast.ts";
import type { DeviceSeats } from "../table/device-seats.ts";

/** Another tab may let phones in, or the machine's address may change. */
const POLL_EVERY = 4000;

export interface Links extends Sharing {
  openLan: () => void;
  chooseAddress: (address: string) => void;
  setTunnel: (address: string | null) => Promise<unknown>;
}

export function useLinks({ id, bestToken }: DeviceSeats): Links | null {
  // While the server is away, the links last seen stay.
  const { data: sharing, refetch } = useQuery({
    queryKey: ["sharing", id, bestToken],
    queryFn: () => api.sharing(id, bestToken),
    refetchInterval: POLL_EVERY,
    placeholderData: keepPreviousData,
  });
  if (!sharing) return null;
  return {
    ...sharing,
    openLan: () => toastOnFailure(api.openLan().then(() => refetch())),
    chooseAddress: (address) => toastOnFailure(api.openLan(address).then(() => refetch())),
    setTunnel: (address) => api.setTunnel(address).then(() => refetch()),
  };
}
