import type { ReactNode } from "react";
import { host } from "#host/host.ts";
import { Button } from "../../widgets/Button.tsx";
import { Choice } from "../parts/Choice.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import * as text from "../text/club.ts";
import styles from "./Forms.module.css";
import { MemberName } from "./MemberName.tsx";
import type { OpenClub } from "./use-club.ts";
import { type NightChoice, useNightPlan } from "./use-night-plan.ts";

interface StartNightProps {
  club: OpenClub;
  first: NightChoice | undefined;
  onClose: () => void;
}

export function StartNight({ club, first, onClose }: StartNightProps): ReactNode {
  const plan = useNightPlan(club, first);
  const { game, choose, change } = plan;
  const boxes = club.boxes.filter((box) => box.game === game.id);
  const footer = (
    <>
      {!plan.hasRoom && <p role="alert">{text.tooMany(game.title, plan.seats)}</p>}
      <Button look="primary" disabled={!plan.hasRoom || plan.isBusy} onClick={plan.open}>
        {text.openTable}
      </Button>
    </>
  );
  return (
    <Dialog title={text.startNight} onClose={onClose} footer={footer}>
      <div className={styles.form}>
        <Choice
          label={text.game}
          choices={club.games.map(({ id, title }) => ({ value: id, label: title }))}
          value={game.id}
          onChoose={(id) => choose({ game: id })}
        />
        {boxes.length > 0 && (
          <Choice
            label={text.box}
            choices={[
              { value: undefined, label: text.builtInBox },
              ...boxes.map(({ edition, name }) => ({ value: edition, label: name })),
            ]}
            value={plan.edition}
            onChoose={(edition) => choose({ game: game.id, edition })}
          />
        )}
        {plan.members.length > 0 && <h3>{text.whoIsHere}</h3>}
        {plan.members.map(({ id, name, isComing, isHere }) => (
          <div key={id} className={styles.row}>
            <label>
              <input
                type="checkbox"
                checked={isComing}
                onChange={({ target }) => change(id, { isComing: target.checked })}
              />
              <MemberName club={club} member={id} />
            </label>
            {host.hasServer && isComing && (
              <select
                aria-label={text.wherePlays(name)}
                value={String(isHere)}
                onChange={({ target }) => change(id, { isHere: target.value === "true" })}
              >
                <option value="true">{text.onThisDevice}</option>
                <option value="false">{text.onOwnPhone}</option>
              </select>
            )}
          </div>
        ))}
        <small>{text.newcomersHelp}</small>
      </div>
    </Dialog>
  );
}
