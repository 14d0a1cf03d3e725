import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { range } from "../../../../engine/lists.ts";
import type { Place, PlaceKind, Station } from "../../rules/station.ts";
import { type GlyphName, Mark } from "../glyphs.tsx";
import { angleOf, arc, middle, pointOf, polar, RINGS, roomWidth, sector } from "./geometry.ts";
import styles from "./Hull.module.css";
import { roomLabel } from "./room-label.ts";

const GLYPHS: Partial<Record<PlaceKind, GlyphName>> = {
  data: "data",
  force: "force",
  conduit: "conduit",
  repair: "droid",
  barracks: "trooper",
  detention: "bars",
  docking: "figure",
  control: "hexagon",
};

interface PartProps {
  station: Station;
  place: Place;
}

function Space({ station, place }: PartProps): ReactNode {
  const [ring, loop] = place.level === "outer" ? [RINGS.outer, station.outer] : [RINGS.inner, station.inner];
  const angle = angleOf(station, place);
  const glyph = GLYPHS[place.kind];
  return (
    <g className={styles[place.kind]}>
      <path className={styles.tile} d={sector(ring, angle, (360 / loop.length) * 0.93)} />
      {glyph ? (
        <Mark name={glyph} size={place.kind === "conduit" ? 40 : 30} {...pointOf(station, place)} />
      ) : (
        <g transform={`rotate(${angle})`}>
          <Mark name="arrow" size={18} y={-middle(ring)} />
        </g>
      )}
    </g>
  );
}

function Room({ station, place, least }: PartProps & { least: number }): ReactNode {
  const ring = place.level === "outer" ? RINGS.rooms : RINGS.sites;
  const angle = angleOf(station, place);
  const width = roomWidth(station, place);
  const { text, size } = roomLabel(station, place, least);
  const isUpright = angle <= 90 || angle >= 270;
  const [left, right] = [angle - width / 2, angle + width / 2];
  const baseline = isUpright ? arc(ring.to - 7 - size * 0.7, left, right) : arc(ring.to - 9, right, left);
  const glyph = GLYPHS[place.kind];
  return (
    <g className={styles[place.kind]}>
      <path className={styles.floor} d={sector(ring, angle, width)} />
      <path className={styles.room} d={sector(ring, angle, width)} />
      <rect
        className={styles.door}
        x={-15}
        y={-ring.from - 4}
        width={30}
        height={13}
        rx={3}
        transform={`rotate(${angle})`}
      />
      {glyph && text && (
        <g opacity={0.35}>
          <Mark name={glyph} size={34} {...pointOf(station, place)} />
        </g>
      )}
      {!text && (
        <Mark name={glyph ?? "bolt"} size={(ring.to - ring.from) * 0.55} {...polar(middle(ring), angle)} />
      )}
      <path id={`label-${place.id}`} d={baseline} fill="none" />
      {text && (
        <text className={styles.label} fontSize={size}>
          <textPath href={`#label-${place.id}`} startOffset="50%">
            {text}
          </textPath>
        </text>
      )}
    </g>
  );
}

function Terminal({ station, place }: PartProps): ReactNode {
  const { x, y } = pointOf(station, place);
  return (
    <g className={styles.terminal}>
      <g transform={`rotate(${angleOf(station, place)})`}>
        <rect className={styles.door} x={-9} y={-RINGS.outer.from - 5} width={18} height={14} />
      </g>
      <circle className={styles.floor} cx={x} cy={y} r={23} />
      <circle className={styles.room} cx={x} cy={y} r={23} />
      <Mark name="terminal" size={26} x={x} y={y} />
    </g>
  );
}

/** Plating and portholes, from a fixed pattern. */
function Plating(): ReactNode {
  return (
    <g>
      <circle r={499} fill="url(#hull)" stroke="#7f93b8" strokeOpacity={0.5} strokeWidth={3} />
      {range(60).map((n) => (
        <path
          key={n}
          className={styles.plate}
          d={sector({ from: 282 + ((n * 7) % 3) * 6, to: 324 }, n * 6, 5.2)}
        />
      ))}
      {range(72).map((n) => {
        const { x, y } = polar(408 + ((n * 37) % 76), n * 5);
        return <circle key={n} cx={x} cy={y} r={1.8} fill="#ffe9b0" opacity={0.6} />;
      })}
      <circle r={middle(RINGS.outer)} className={styles.trench} strokeWidth={74} />
      <circle r={middle(RINGS.inner)} className={styles.trench} strokeWidth={70} />
    </g>
  );
}

interface HullProps {
  station: Station;
  innerOpen: boolean;
  /** The smallest size of text that can be read. */
  least: number;
}

/** All of the station that never moves. */
export const Hull = memo(function Hull({ station, innerOpen, least }: HullProps): ReactNode {
  const level = (places: Place[], wanted: string): ReactNode => (
    <>
      {places.map((place) => (
        <Space key={place.id} station={station} place={place} />
      ))}
      {station.rooms
        .filter((room) => room.level === wanted)
        .map((place) => (
          <Room key={place.id} station={station} place={place} least={least} />
        ))}
    </>
  );
  return (
    <g>
      <radialGradient id="hull" cx="38%" cy="30%" r="80%">
        <stop offset="0" stopColor="#3a465f" />
        <stop offset="0.6" stopColor="#1d2537" />
        <stop offset="1" stopColor="#0c111d" />
      </radialGradient>
      <Plating />
      {level(station.outer, "outer")}
      <g className={clsx(styles.innerLevel, !innerOpen && styles.sealed)}>{level(station.inner, "inner")}</g>
      {station.terminals.map((place) => (
        <Terminal key={place.id} station={station} place={place} />
      ))}
    </g>
  );
});
