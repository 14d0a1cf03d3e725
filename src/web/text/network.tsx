// What a player reads about who can open a link, and how to let others in.
import type { ReactNode } from "react";
import type { Audience } from "../../protocol/responses.ts";

export const whoCanOpen: Record<Audience, string> = {
  "local-network": "Opens only on this Wi-Fi or home network.",
  "private-network": "Opens only on devices in your private network (VPN).",
  internet: "Opens from anywhere, over the internet.",
};

export const phoneHelp = "A phone cannot open it?";
export const noPhoneYet = "No phone has reached this computer yet.";
export const phoneChecks = [
  "Put the phone on the same Wi-Fi as this computer, not on mobile data. Turn off any VPN that you are not playing through.",
  "If this computer asked whether to allow Node.js or “node”, allow it: that is Gamenight. If you said no, allow it in the firewall’s settings.",
  "Guest, hotel and office Wi-Fi often keeps devices apart. Use the main network, or put everyone on one phone’s hotspot.",
];
export const tryOtherAddress = "This computer has several addresses. Choose another, then scan the new code.";
export const address = "Address";

export const farAwayHelp = "Friends far away?";
export const askTheHost =
  "They cannot open this link. Whoever runs Gamenight can let them in, by pressing “Friends far away?” on that computer.";
export const aboutTunnel =
  "They need a tunnel: a separate program that gives this computer a public address.";
export const pasteTunnel = "Paste the address that it prints here.";
export const tunnelAddress = "The tunnel’s address";
export const tunnelExample = "https://…";
export const useTunnel = "Use it";
export const tunnelWarning =
  "Anyone who learns that address can start games here, and the tunnel’s company carries your games. Stop the tunnel when you are done.";
export const stopTunnel = "Stop using the tunnel";

export function runTunnel(command: ReactNode): ReactNode {
  return <>Start one. With Cloudflare’s free cloudflared installed, type this in a terminal: {command}</>;
}

export function tunnelCommand(localAddress: string): string {
  return `cloudflared tunnel --url ${localAddress}`;
}

export function tunnelInUse(tunnel: string): string {
  return `Links go through ${tunnel} for as long as your tunnel runs.`;
}
