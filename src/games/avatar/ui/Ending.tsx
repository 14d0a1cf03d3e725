import clsx from "clsx";
import type { ReactNode } from "react";
import { at, range } from "../../../engine/lists.ts";
import type { EndingProps } from "../../../widgets/screen.ts";
import { DESTRUCTION_PIECES } from "../rules/pieces.ts";
import type { Avatar } from "../rules/state.ts";
import { endingText } from "../text/log.ts";
import { ENDING } from "../text/screen.ts";
import { WarriorFigure } from "./art/figures.tsx";
import { Icon } from "./art/Icon.tsx";
import { Night } from "./art/landscape.tsx";
import { TreeOfSouls } from "./art/trees.tsx";
import styles from "./pages.module.css";
import { emblemOf } from "./pictograms.ts";
import { colourOf } from "./screen-context.ts";

export function Ending(props: EndingProps<Avatar>): ReactNode {
  const { view, outcome, pieces, players, options } = props;
  const pointsOf = (seat: number): number => at(view.warriors, seat).points;
  const standing = DESTRUCTION_PIECES - view.destruction;
  const winsOf = (seat: number): number => Number(outcome.winners.includes(seat));
  const ranking = range(players.length).sort((a, b) => winsOf(b) - winsOf(a) || pointsOf(b) - pointsOf(a));
  const headStartOf = (seat: number): number => options.headStart[seat] ?? 0;
  const hasHeadStart = ranking.some((seat) => headStartOf(seat) > 0);
  return (
    <div className={styles.ending}>
      <div className={styles.picture}>
        <Night />
        <span className={styles.tree}>
          <TreeOfSouls destruction={view.destruction} />
        </span>
        {outcome.winners.map((seat) => (
          <span key={seat} className={styles.victor}>
            <WarriorFigure colour={colourOf(pieces, seat)} />
          </span>
        ))}
      </div>
      <p>
        {endingText(outcome, props)} {ENDING.length(view.turns, standing)}
      </p>
      <table className={styles.scores}>
        <thead>
          <tr>
            <th>{ENDING.warrior}</th>
            {hasHeadStart && <th>{ENDING.headStart}</th>}
            <th>{ENDING.rda}</th>
            <th>{ENDING.challenges}</th>
            <th>{ENDING.points}</th>
          </tr>
        </thead>
        <tbody>
          {ranking.map((seat) => {
            const { name } = at(players, seat);
            const cards = view.completed.filter((done) => done.seat === seat).length;
            return (
              <tr key={seat} className={clsx(outcome.winners.includes(seat) && styles.winner)}>
                <th scope="row">
                  <span style={{ color: colourOf(pieces, seat) }}>
                    <Icon name={emblemOf(seat)} />
                  </span>{" "}
                  {at(view.warriors, seat).resigned ? ENDING.left(name) : name}
                </th>
                {hasHeadStart && <td>{headStartOf(seat)}</td>}
                <td>{pointsOf(seat) - cards - headStartOf(seat)}</td>
                <td>{cards}</td>
                <td>{pointsOf(seat)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
