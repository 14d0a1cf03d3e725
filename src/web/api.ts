import { host } from "#host/host.ts";

/** The transport without its live connection, which only a table's page needs to download. */
export const api = host.requests;

export function messageOf(fault: unknown): string {
  return fault instanceof Error ? fault.message : String(fault);
}
