import { type ReactNode, useState } from "react";
import { at } from "../../../engine/lists.ts";
import { count } from "../../../engine/words.ts";
import { Button } from "../../../widgets/Button.tsx";
import type { OwnSeat } from "../../../widgets/screen.ts";
import { objection } from "../rules/choices.ts";
import { isSparePower } from "../rules/labels.ts";
import type { Avatar } from "../rules/state.ts";
import { cardWords } from "../wording.ts";
import { Card, CardBack } from "./Card.tsx";
import styles from "./Hand.module.css";
import { useTable } from "./table.ts";

interface CloseUpProps {
  own: OwnSeat<Avatar>;
  card: number;
  faceUp: boolean;
  onClose: () => void;
}

/** Face down, it never says which card it is, or why it cannot be played. */
function CloseUp({ own, card, faceUp, onClose }: CloseUpProps): ReactNode {
  const { scene, pieces, actions, shared, explain } = useTable();
  const action = { type: "play", card } as const;
  const objected = objection(scene, pieces, own.seat, [card], action);
  const refusal = faceUp ? objected : undefined;
  const warrior = at(scene.warriors, own.seat);
  const spare = faceUp && isSparePower(pieces, warrior, card);
  const purse = `You have ${count(warrior.woodsprites, "Woodsprite")}.`;
  return (
    <div
      role="group"
      aria-label="Chosen card"
      className={styles.closeUp}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <div className={styles.large}>{faceUp ? <Card pieces={pieces} card={card} /> : <CardBack />}</div>
      <div className={styles.choice}>
        <p>{refusal ?? (spare ? "You already have this Power. A second adds nothing." : purse)}</p>
        <Button
          look="primary"
          disabled={refusal !== undefined || actions.length === 0}
          onClick={() => {
            if (objected === undefined) own.act(action);
            else explain({ title: "Not now", text: "That card cannot be played now. Hold it to see why." });
            onClose();
          }}
        >
          {faceUp ? `Pay ${at(pieces.cards, card).cost} and play` : "Play this card"}
        </Button>
        <Button autoFocus={!shared} onClick={onClose}>
          Keep it
        </Button>
      </div>
    </div>
  );
}

export function Hand({ own, hand }: { own: OwnSeat<Avatar>; hand: number[] }): ReactNode {
  const { pieces, players, actions, shared } = useTable();
  const [chosen, choose] = useState<{ index: number; card: number } | null>(null);
  const [peeking, peek] = useState(false);
  const faceUp = !shared || peeking;
  const open = chosen && hand[chosen.index] === chosen.card ? chosen : null;

  return (
    <section aria-label="Hand" className={styles.hand}>
      {hand.length === 0 && <p className={styles.empty}>No cards. Draw one in any territory.</p>}
      <div className={styles.cards} style={{ "--count": hand.length }}>
        {hand.map((card, index) => {
          const kind = at(pieces.cards, card);
          const playable = actions.some((action) => action.type === "play" && action.card === card);
          const hold = (): void => {
            peek(shared);
            if (shared) choose({ index, card });
          };
          return (
            <button
              key={index}
              type="button"
              className={styles.held}
              data-playable={faceUp && playable ? "" : undefined}
              aria-pressed={open?.index === index}
              aria-label={
                faceUp
                  ? `${kind.name}, ${count(kind.cost, "Woodsprite")}. ${cardWords(pieces, kind)}`
                  : `Card ${index + 1}, face down. Hold to peek.`
              }
              onClick={() => choose(open?.index === index && !shared ? null : { index, card })}
              onPointerDown={hold}
              onKeyDown={({ key }) => key === " " && hold()}
              onPointerUp={() => peek(false)}
              onPointerLeave={() => peek(false)}
              onPointerCancel={() => peek(false)}
              onKeyUp={() => peek(false)}
              onBlur={() => peek(false)}
              onContextMenu={(press) => press.preventDefault()}
            >
              {faceUp ? <Card pieces={pieces} card={card} /> : <CardBack />}
            </button>
          );
        })}
      </div>
      {!faceUp && hand.length > 0 && (
        <p className={styles.hint}>{at(players, own.seat).name}: hold a card to peek</p>
      )}
      {open && <CloseUp own={own} card={open.card} faceUp={faceUp} onClose={() => choose(null)} />}
    </section>
  );
}
