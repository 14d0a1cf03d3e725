import clsx from "clsx";
import type { ReactNode } from "react";
import { at, range } from "../../../../engine/lists.ts";
import { useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import { HOMETREE, type Place } from "../../rules/pieces.ts";
import { activeWarrior } from "../../rules/state.ts";
import { WarriorFigure } from "../art/figures.tsx";
import { Icon } from "../art/Icon.tsx";
import { Ground } from "../art/Ground.tsx";
import styles from "./Board.module.css";
import { gridOf, middleOf, spaceWidth } from "./geometry.ts";
import { emblemOf } from "../pictograms.ts";
import { shadesOf } from "../shades.ts";
import { placeOf, Space } from "./Space.tsx";
import { eventTimeStyle, colourOf, type ScreenValue, useScreen } from "../screen-context.ts";

/** In pixels. Narrower spaces than this crowd each other too much to be touched. */
const LEAST_SPACE_WIDTH = 62;
/** In pixels. A lower board has no strip along its bottom edge for the territories' names. */
const LEAST_FULL_HEIGHT = 440;

function offeredPlaces({ actions }: ScreenValue): Place[] {
  return actions.flatMap((action) => placeOf(action) ?? []);
}

function Pawn({ seat, unit }: { seat: number; unit: number }): ReactNode {
  const { state, pieces, event } = useScreen();
  const { width, height } = useBoxSize();
  const { place, resigned } = at(state.warriors, seat);
  if (resigned) return null;
  const middle = middleOf(pieces, place);
  const seatsHere = range(state.warriors.length).filter((other) => at(state.warriors, other).place === place);
  // RDA tokens stand in the middle of a space, so pawns keep to its sides.
  const offsets = place === HOMETREE ? [-0.24, 0.24, -0.52, 0.52] : [-0.32, 0.32, -0.17, 0.17];
  const x = (middle.x / 100) * width + at(offsets, seatsHere.indexOf(seat)) * unit;
  const y = (middle.y / 100) * height + (place === HOMETREE ? 0.53 : 0.2) * unit;
  return (
    <div
      className={clsx(styles.pawn, seat === state.active && styles.active)}
      style={{
        transform: `translate(${x}px, ${y}px)`,
        ...eventTimeStyle(event?.type === "moved" ? event : null),
      }}
    >
      <div
        className={clsx(styles.figure, event?.type === "moved" && event.seat === seat && styles.leaping)}
        style={shadesOf(colourOf(pieces, seat))}
      >
        <WarriorFigure colour={colourOf(pieces, seat)} />
        <span className={styles.crest}>
          <Icon name={emblemOf(seat)} />
        </span>
      </div>
    </div>
  );
}

/** The spaces that can be chosen now, as large as they can be, or else the one that the pawn stands on. */
export function Destinations(): ReactNode {
  const screen = useScreen();
  const { state, own } = screen;
  const offered = offeredPlaces(screen);
  const { place: standing } = own ? at(state.warriors, own.seat) : activeWarrior(state);
  const places = offered.length > 0 ? offered : [standing];
  const { columns, unit } = gridOf(places.length, useBoxSize());
  return (
    <div className={styles.destinations} style={{ "--columns": columns, "--room": `${unit}px` }}>
      {places.map((place) => (
        <Space key={place} place={place} small />
      ))}
    </div>
  );
}

/** It fills a `Measured` box. Where its spaces are too small to touch, those that can be chosen take its place. */
export function Board(): ReactNode {
  const screen = useScreen();
  const { pieces, state } = screen;
  const size = useBoxSize();
  const unit = spaceWidth(pieces, size);
  const isCrowded = unit < LEAST_SPACE_WIDTH;
  const isChoosing = isCrowded && offeredPlaces(screen).length > 0;
  return (
    <>
      <div
        hidden={isChoosing}
        className={clsx(
          styles.board,
          size.height < LEAST_FULL_HEIGHT && styles.low,
          isCrowded && styles.crowded,
        )}
        style={{ "--unit": `${unit}px` }}
      >
        <div className={styles.ground}>
          <Ground pieces={pieces} />
        </div>
        {pieces.territories.map(({ name, colour }, territory) => (
          <span key={territory} className={styles.territory} data-corner={territory} style={shadesOf(colour)}>
            <Icon name={emblemOf(territory)} /> {name}
          </span>
        ))}
        {!isChoosing &&
          [HOMETREE, ...range(pieces.spaces.length)].map((place) => {
            const { x, y } = middleOf(pieces, place);
            return (
              <div
                key={place}
                className={styles.spot}
                style={{ left: `${x}%`, top: `${y}%`, zIndex: 100 - Math.round(y) }}
              >
                <Space place={place} />
              </div>
            );
          })}
        {state.warriors.map((_, seat) => (
          <Pawn key={seat} seat={seat} unit={unit} />
        ))}
      </div>
      {isChoosing && <Destinations />}
    </>
  );
}
