import clsx from "clsx";
import type { ReactNode } from "react";
import { at, range } from "../../../engine/lists.ts";
import { HOMETREE } from "../rules/pieces.ts";
import { activeWarrior } from "../rules/state.ts";
import { WarriorFigure } from "./art/figures.tsx";
import { Icon } from "./art/Icon.tsx";
import { Ground } from "./art/Ground.tsx";
import styles from "./Board.module.css";
import { middleOf, spaceRoom } from "./geometry.ts";
import { emblemOf } from "./pictograms.ts";
import { placeOf, Space } from "./Space.tsx";
import { colourOf, useTable } from "./table.ts";

function Pawn({ seat }: { seat: number }): ReactNode {
  const { scene, pieces, event } = useTable();
  const { place, resigned } = at(scene.warriors, seat);
  if (resigned) return null;
  const { x, y } = middleOf(pieces, place);
  const company = range(scene.warriors.length).filter((other) => at(scene.warriors, other).place === place);
  const rank = company.indexOf(seat);
  // RDA tokens stand in the middle of a space, so pawns keep to its sides.
  const offset = place === HOMETREE ? [-0.27, 0.27, -0.5, 0.5] : [-0.32, 0.32, -0.17, 0.17];
  return (
    <div
      className={clsx(
        styles.pawn,
        place === HOMETREE && styles.atHome,
        seat === scene.active && styles.active,
        event?.type === "moved" && event.seat === seat && styles.leaping,
      )}
      style={{ left: `${x}%`, top: `${y}%`, "--aside": at(offset, rank), "--hue": colourOf(pieces, seat) }}
    >
      <WarriorFigure />
      <span className={styles.crest}>
        <Icon name={emblemOf(seat)} />
      </span>
    </div>
  );
}

export function Board(): ReactNode {
  const { pieces, scene } = useTable();
  const room = spaceRoom(pieces);
  return (
    <section aria-label="Board" className={styles.board} style={{ "--room-x": room.x, "--room-y": room.y }}>
      <Ground pieces={pieces} />
      {pieces.territories.map(({ name, colour }, territory) => (
        <span
          key={territory}
          className={styles.territory}
          data-corner={territory}
          style={{ "--hue": colour }}
        >
          <Icon name={emblemOf(territory)} /> {name}
        </span>
      ))}
      {[HOMETREE, ...range(pieces.spaces.length)].map((place) => {
        const { x, y } = middleOf(pieces, place);
        return (
          <div
            key={place}
            className={styles.spot}
            style={{ left: `${x}%`, top: `${y}%`, "--height": 100 - Math.round(y) }}
          >
            <Space place={place} />
          </div>
        );
      })}
      {scene.warriors.map((_, seat) => (
        <Pawn key={seat} seat={seat} />
      ))}
    </section>
  );
}

/** A controller's board: the spaces that can be chosen now, or else the one that the pawn stands on. */
export function Destinations(): ReactNode {
  const { scene, own, actions } = useTable();
  const offered = actions.flatMap((action) => placeOf(action) ?? []);
  const { place: standing } = own ? at(scene.warriors, own.seat) : activeWarrior(scene);
  const places = offered.length > 0 ? offered : [standing];
  const columns = places.length > 9 ? 3 : Math.ceil(Math.sqrt(places.length));
  return (
    <section
      aria-label="Board"
      className={styles.destinations}
      style={{ "--columns": columns, "--rows": Math.ceil(places.length / columns) }}
    >
      {places.map((place) => (
        <Space key={place} place={place} small />
      ))}
    </section>
  );
}
