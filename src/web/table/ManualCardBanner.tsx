import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import type { GameContext, GameTypes } from "../../engine/game.ts";
import { Button } from "../../widgets/Button.tsx";
import type { GameScreen, ManualCard, OwnSeat } from "../../widgets/screen.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { StepMenu } from "../parts/StepMenu.tsx";
import * as text from "../text/table.tsx";
import styles from "./ManualCardBanner.module.css";
import type { Displayed } from "./playback.ts";

interface StepDialogProps {
  cardText: string;
  steps: NonNullable<ManualCard["steps"]>;
  onStep: (phrase: string) => void;
  onClose: () => void;
}

function StepDialog({ cardText, steps, onStep, onClose }: StepDialogProps): ReactNode {
  const { data, error } = useQuery({ queryKey: ["steps", useId()], queryFn: steps.load, gcTime: 0 });
  return (
    <Dialog title={text.chooseStep} onClose={onClose}>
      <p className={styles.card}>{cardText}</p>
      <p>{text.stepHelp}</p>
      {error && <p role="alert">{error.message}</p>}
      {data && <StepMenu {...data} use="in-play" label={text.applyStep} onStep={onStep} />}
    </Dialog>
  );
}

interface ManualCardBannerProps {
  screen: GameScreen;
  context: GameContext;
  displayed: Displayed;
  seats: OwnSeat<GameTypes>[];
}

/** Shows everyone a card that the players carry out, and gives its player the means. */
export function ManualCardBanner({ screen, context, displayed, seats }: ManualCardBannerProps): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const card = screen.manualCard?.(
    seats.find(({ moves }) => moves.length > 0)?.view ?? displayed.view,
    context,
  );
  if (!card && isChoosing) setChoosing(false);
  if (!card) return null;
  const { seat, status, done, steps } = card;
  const own = seats.find((each) => each.seat === seat);
  // A claim is open for whole rounds, so it is shown only to whoever may make it.
  if (!steps && !own) return null;
  const canAct = own !== undefined && own.moves.length > 0;
  return (
    <div className={styles.banner}>
      <p role="status" className={own && styles.own}>
        <bdi>{status(context.players[seat]?.name ?? "")}</bdi> {steps && <b>{card.text}</b>}
      </p>
      {own && steps && (
        <Button look="primary" disabled={!canAct} onClick={() => setChoosing(true)}>
          {text.chooseStep}
        </Button>
      )}
      {own && (
        <Button disabled={!canAct} onClick={() => own.act(done.action)}>
          {done.label}
        </Button>
      )}
      {own && steps && isChoosing && (
        <StepDialog
          cardText={card.text}
          steps={steps}
          onStep={(phrase) => {
            setChoosing(false);
            own.act(steps.action(phrase));
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
