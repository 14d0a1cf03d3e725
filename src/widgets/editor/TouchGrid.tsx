import { type ReactNode, useState } from "react";
import type { Named } from "../../engine/vocabulary.ts";
import { EDITOR } from "../text.ts";
import styles from "./editor.module.css";
import { Select } from "./Select.tsx";

/** Something that can be put on the board. */
export interface Tool extends Named {
  putOn: (place: number) => void;
}

export interface Tile {
  place: number;
  /** The place's number or name. */
  name: string;
  /** What is there, in words. */
  contents: string[];
  picture?: ReactNode;
  colour?: string;
}

interface TouchGridProps {
  tools: Tool[];
  tiles: Tile[];
  /** Without it, the tiles fill the width and say in words what is on them. */
  columns?: number;
}

/** A board as tiles. One chooses what to put down, and touches where. */
export function TouchGrid({ tools, tiles, columns }: TouchGridProps): ReactNode {
  const [chosen, choose] = useState("");
  const tool = tools.find(({ id }) => id === chosen) ?? tools[0];
  return (
    <div className={styles.touch}>
      <Select label={EDITOR.tool} choices={tools} value={tool?.id ?? ""} onChoose={choose} />
      {columns && <small className={styles.slide}>{EDITOR.slide}</small>}
      <div className={columns ? styles.squares : styles.tiles} style={{ "--columns": columns }}>
        {tiles.map(({ place, name, contents, picture, colour }) => (
          <button
            key={place}
            type="button"
            style={{ "--tint": colour }}
            title={contents.join(", ")}
            aria-label={[name, ...contents].join(", ")}
            onClick={() => tool?.putOn(place)}
          >
            <small>{name}</small> {picture} {!columns && <span>{contents.join(", ")}</span>}
          </button>
        ))}
      </div>
    </div>
  );
}
