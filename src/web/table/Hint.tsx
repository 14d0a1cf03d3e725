import { type ReactNode, useState } from "react";
import type { GameTypes } from "../../engine/game.ts";
import type * as responses from "../../protocol/responses.ts";
import { Button } from "../../widgets/Button.tsx";
import type { OwnSeat } from "../../widgets/screen.ts";
import { api } from "../api.ts";
import { IconButton } from "../parts/IconButton.tsx";
import { SecretsWarning } from "../parts/SecretsWarning.tsx";
import { toastOnFailure } from "../parts/toast.ts";
import styles from "./Hint.module.css";
import { nameOf, type DeviceSeats } from "./device-seats.ts";

interface HintProps {
  device: DeviceSeats;
  own: OwnSeat<GameTypes>;
}

/** It is keyed by the moves on offer, so a hint goes when they change. */
function HintForMoves({ device, own }: HintProps): ReactNode {
  const [hint, setHint] = useState<responses.Hint | "thinking" | null>(null);
  const [isWarning, setWarning] = useState(false);

  async function ask(): Promise<void> {
    const token = device.seats.find(({ seat }) => seat === own.seat)?.token;
    setHint("thinking");
    try {
      const answer = await api.hint(device.id, token);
      setHint((shown) => shown && answer);
    } catch (fault) {
      setHint(null);
      throw fault;
    }
  }

  function toggle(): void {
    if (hint) setHint(null);
    else if (own.secrets?.isShown === false) setWarning(true);
    else toastOnFailure(ask());
  }

  return (
    <>
      {isWarning && (
        <SecretsWarning
          name={nameOf(device.frame, own.seat)}
          onShow={() => {
            setWarning(false);
            toastOnFailure(ask());
          }}
          onCancel={() => setWarning(false)}
        />
      )}
      <IconButton icon="hint" label="Hint" aria-expanded={hint !== null} onClick={toggle} />
      <div aria-live="polite">
        {hint && (
          <section aria-label="Hint" className={styles.hint}>
            {hint === "thinking" ? (
              <p>Thinking…</p>
            ) : (
              <>
                <p>
                  <strong>{hint.label}</strong> {hint.why}
                </p>
                <Button look="primary" onClick={() => own.act(hint.action)}>
                  Play it
                </Button>
              </>
            )}
            <IconButton icon="close" label="Close the hint" onClick={() => setHint(null)} />
          </section>
        )}
      </div>
    </>
  );
}

/** Shown while a seat on this device has a choice to make. */
export function Hint({ device, seats }: { device: DeviceSeats; seats: OwnSeat<GameTypes>[] }): ReactNode {
  const own = seats.find(({ moves, secrets }) => moves.length > 1 || (secrets?.canAct && moves.length === 0));
  if (!own || !device.frame.table.hints) return null;
  const offer = [own.seat, ...own.moves.map(({ label }) => label)].join("\n");
  return <HintForMoves key={offer} device={device} own={own} />;
}
