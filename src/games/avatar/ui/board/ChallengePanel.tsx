import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { at } from "../../../../engine/lists.ts";
import { progress } from "../../rules/challenges.ts";
import type { Requirement } from "../../rules/pieces.ts";
import { seatsInPlay } from "../../rules/winning.ts";
import { challengeText, requirementText } from "../../text/cards.ts";
import { CHALLENGE } from "../../text/screen.ts";
import { Icon } from "../art/Icon.tsx";
import styles from "./panels.module.css";
import { emblemOf, requirementIcon } from "../pictograms.ts";
import { colourOf, useDisplay } from "../screen-context.ts";

function RequirementRow({ requirement }: { requirement: Requirement }): ReactNode {
  const { state, pieces, ownSeat } = useDisplay();
  const share = (seat: number): number => progress(state, pieces, at(state.warriors, seat), requirement);
  const mine = share(ownSeat ?? state.active);
  const needed = requirement.type === "defeat-from-stack" ? 1 : requirement.amount;
  const hue = "territory" in requirement ? colourOf(pieces, requirement.territory) : undefined;
  return (
    <span className={clsx(styles.requirement, mine === 1 && styles.met)} style={{ "--hue": hue }}>
      <Icon name={requirementIcon(requirement)} />
      <span className={styles.demand}>{requirementText(pieces, requirement)}</span>{" "}
      <b>
        {Math.round(mine * needed)}/{needed}
      </b>
      <span className={styles.race}>
        {seatsInPlay(state).map((seat) => (
          <span key={seat} style={{ "--hue": colourOf(pieces, seat), "--share": share(seat) }}>
            <Icon name={emblemOf(seat)} />
          </span>
        ))}
      </span>
    </span>
  );
}

export const ChallengePanel = memo(function ChallengePanel(): ReactNode {
  const { state, pieces, explain } = useDisplay();
  const card = state.challenge === null ? null : at(pieces.challenges, state.challenge);
  const total = pieces.challenges.length;
  const title = card?.name ?? (state.completed.length < total ? CHALLENGE.completed : CHALLENGE.allCompleted);
  const text = card ? CHALLENGE.about(challengeText(pieces, card)) : CHALLENGE.none;
  return (
    <button
      type="button"
      className={clsx(styles.panel, styles.challenge)}
      data-requirements={card?.requirements.length}
      onClick={() => explain({ title, text })}
    >
      <span className={styles.kind}>
        {CHALLENGE.number(Math.min(state.completed.length + 1, total), total)}
      </span>
      <span className={styles.title}>
        <span className={styles.demand}>{title}</span>{" "}
        {card && (
          <span className={styles.reward}>
            +1 <Icon name="point" />
          </span>
        )}
      </span>
      {card?.requirements.map((requirement, index) => (
        <RequirementRow key={index} requirement={requirement} />
      ))}
    </button>
  );
});
