import type { ReactNode } from "react";
import { tokenIn } from "../../protocol/roles.ts";
import { api } from "../api.ts";
import { IconButton } from "../parts/IconButton.tsx";
import { toastOnFailure } from "../parts/toast.ts";
import type { DeviceSeats } from "../table/device-seats.ts";

interface LeaveButtonProps {
  device: DeviceSeats;
  /** Of the person who leaves. */
  token: string;
  label: string;
}

/** The device keeps the invitation, so that it can join again. */
export function LeaveButton({ device: { id, giveUp }, token, label }: LeaveButtonProps): ReactNode {
  async function leave(): Promise<void> {
    const { invite } = await api.sharing(id, token);
    await giveUp([token], invite ? [tokenIn(invite)] : []);
  }
  return <IconButton icon="close" label={label} onClick={() => toastOnFailure(leave())} />;
}
