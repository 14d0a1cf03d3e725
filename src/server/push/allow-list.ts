/** Those of Chrome and the browsers built on it, Firefox, Safari, and Edge on Windows. */
export const KNOWN_PUSH_SERVICES =
  "fcm.googleapis.com,updates.push.services.mozilla.com,*.push.apple.com,*.notify.windows.com";

/** An origin to which the server may post. */
export interface PushService {
  protocol: string;
  hostname: string;
  port: string;
  /** It stands for the names under `hostname`, and not for that name itself. */
  isWildcard: boolean;
}

function readEntry(entry: string): PushService | null {
  const [, scheme = "https://", wildcard, host] =
    /^(https?:\/\/)?(\*\.)?([\w.:[\]-]+)\/?$/i.exec(entry) ?? [];
  if (host === undefined || !URL.canParse(scheme + host)) return null;
  const { protocol, hostname, port } = new URL(scheme + host);
  return { protocol, hostname, port, isWildcard: wildcard !== undefined };
}

/** Reads hosts or origins with commas between, or `none`. Answers `null` if one of them is neither. */
export function readAllowList(text: string): PushService[] | null {
  if (text.trim().toLowerCase() === "none") return [];
  const services = text.split(",").map((entry) => readEntry(entry.trim()));
  return services.every((service) => service !== null) ? services : null;
}

function isAt(url: URL, { protocol, hostname, port, isWildcard }: PushService): boolean {
  const isHost = isWildcard ? url.hostname.endsWith(`.${hostname}`) : url.hostname === hostname;
  return isHost && url.protocol === protocol && url.port === port;
}

/** The endpoint as parsed, if it is at one of the services. Post to that, so that no other parser reads the text. */
export function allowedUrl(endpoint: string, services: PushService[]): URL | null {
  if (!URL.canParse(endpoint)) return null;
  const url = new URL(endpoint);
  if (url.username !== "" || url.password !== "") return null;
  return services.some((service) => isAt(url, service)) ? url : null;
}
