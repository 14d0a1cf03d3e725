import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Button } from "../../widgets/Button.tsx";
import { toastOnFailure } from "../parts/toast.ts";
import * as text from "../text/network.tsx";
import styles from "./Sharing.module.css";
import type { Links } from "./use-links.ts";

function TunnelSteps({ setTunnel }: Pick<Links, "setTunnel">): ReactNode {
  const [address, setAddress] = useState("");
  // A refusal is shown beside the field, in place of the usual toast.
  const { mutate, error } = useMutation({ mutationFn: setTunnel, onError: () => undefined });
  return (
    <>
      <p>{text.aboutTunnel}</p>
      <ol>
        <li>{text.runTunnel(<code>{text.tunnelCommand(location.origin)}</code>)}</li>
        <li>{text.pasteTunnel}</li>
      </ol>
      <form
        className={styles.copy}
        onSubmit={(event) => {
          event.preventDefault();
          mutate(address);
        }}
      >
        <input
          aria-label={text.tunnelAddress}
          placeholder={text.tunnelExample}
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          required
          value={address}
          onChange={({ target }) => setAddress(target.value)}
        />
        <Button type="submit">{text.useTunnel}</Button>
      </form>
      {error && <p role="alert">{error.message}</p>}
      <p>{text.tunnelWarning}</p>
    </>
  );
}

function Advice({ controls, setTunnel }: Links): ReactNode {
  if (!controls) return <p>{text.askTheHost}</p>;
  if (controls.tunnel === null) return <TunnelSteps setTunnel={setTunnel} />;
  return (
    <>
      <p>{text.tunnelInUse(controls.tunnel)}</p>
      <Button onClick={() => toastOnFailure(setTunnel(null))}>{text.stopTunnel}</Button>
    </>
  );
}

/** What to do for friends who cannot open a link, because they are on another network. */
export function FarAwayHelp({ links }: { links: Links }): ReactNode {
  return (
    <details className={styles.help}>
      <summary>{text.farAwayHelp}</summary>
      <Advice {...links} />
    </details>
  );
}
