import { httpRequests } from "./transport/http-requests.ts";

/** The transport without its live connection, which only a table's page needs to download. */
export const api = httpRequests(document.baseURI);

export function messageOf(fault: unknown): string {
  return fault instanceof Error ? fault.message : String(fault);
}
