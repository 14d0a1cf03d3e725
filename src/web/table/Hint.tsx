import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { GameTypes } from "../../engine/game.ts";
import { Button } from "../../widgets/Button.tsx";
import type { OwnSeat } from "../../widgets/screen.ts";
import { api } from "../api.ts";
import { IconButton } from "../parts/IconButton.tsx";
import { SecretsWarning } from "../parts/SecretsWarning.tsx";
import * as text from "../text/table.tsx";
import styles from "./Hint.module.css";
import { nameOf, type DeviceSeats } from "./device-seats.ts";

interface HintProps {
  device: DeviceSeats;
  own: OwnSeat<GameTypes>;
}

/** It is keyed by the moves on offer, so a hint goes when they change. */
function HintForMoves({ device, own }: HintProps): ReactNode {
  const token = device.seats.find(({ seat }) => seat === own.seat)?.token;
  const {
    data: hint,
    isPending,
    mutate: ask,
    reset: close,
  } = useMutation({ mutationFn: () => api.hint(device.id, token) });
  const isOpen = isPending || hint !== undefined;
  const [isWarning, setWarning] = useState(false);

  function toggle(): void {
    if (isOpen) close();
    else if (own.secrets?.isShown === false) setWarning(true);
    else ask();
  }

  return (
    <>
      {isWarning && (
        <SecretsWarning
          name={nameOf(device.frame, own.seat)}
          onShow={() => {
            setWarning(false);
            ask();
          }}
          onCancel={() => setWarning(false)}
        />
      )}
      <IconButton icon="hint" label={text.hint} aria-expanded={isOpen} onClick={toggle} />
      <div aria-live="polite">
        {isOpen && (
          <section aria-label={text.hint} className={styles.hint}>
            {!hint ? (
              <p>{text.thinking}</p>
            ) : (
              <>
                <p>
                  <strong>{hint.label}</strong> {hint.why}
                </p>
                <Button look="primary" onClick={() => own.act(hint.action)}>
                  {text.playHint}
                </Button>
              </>
            )}
            <IconButton icon="close" label={text.closeHint} onClick={close} />
          </section>
        )}
      </div>
    </>
  );
}

/** Shown while a seat on this device has a choice to make. */
export function Hint({ device, seats }: { device: DeviceSeats; seats: OwnSeat<GameTypes>[] }): ReactNode {
  const own = seats.find(({ moves, secrets }) => moves.length > 1 || secrets?.canAct);
  if (!own || !device.frame.table.hints) return null;
  const offer = [own.seat, ...own.moves.map(({ label }) => label)].join("\n");
  return <HintForMoves key={offer} device={device} own={own} />;
}
