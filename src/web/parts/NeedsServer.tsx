import type { ReactNode } from "react";
import * as text from "../text/site.tsx";

/** Whoever builds the site may say where the download is. */
const DOWNLOAD_URL: unknown = import.meta.env.GAMENIGHT_DOWNLOAD_URL;

export function NeedsServer(): ReactNode {
  if (typeof DOWNLOAD_URL !== "string" || DOWNLOAD_URL === "") return <p>{text.needsServer}</p>;
  return <p>{text.needsServerAt(<a href={DOWNLOAD_URL}>{text.download}</a>)}</p>;
}
