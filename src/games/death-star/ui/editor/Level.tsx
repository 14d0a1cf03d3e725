import type { ReactNode } from "react";
import type { z } from "zod";
import type { BoardEditorProps, Settings } from "../../../../widgets/editor/editor.ts";
import { NumberSetting, resized, SettingGroup } from "../../../../widgets/editor/settings.tsx";
import { type Tile, TouchGrid } from "../../../../widgets/editor/TouchGrid.tsx";
import type { manifest } from "../../edition/read.ts";
import type { SpaceKind } from "../../rules/pieces.ts";
import { BOARD_EDITOR as TEXT, SPACE_KINDS } from "../../text/box.ts";
import { shortName } from "../../text/places.ts";
import { Glyph } from "../glyphs.tsx";

export type Manifest = z.output<typeof manifest>;
type LevelName = "outer" | "inner";

const COLOURS: Record<SpaceKind, string> = {
  blank: "#2a3044",
  data: "#17466e",
  force: "#47307a",
  conduit: "#1c5436",
};

/** Something that stands at one space of a level. Spaces count from 1. */
interface Fixture {
  /** On its tile, and in the list of what can be put down. */
  name: string;
  label: string;
  space: number;
  movedTo: (space: number) => Settings;
}

function fixturesOn(level: LevelName, { rooms, terminals, towers }: Manifest): Fixture[] {
  const named = (name: string): Pick<Fixture, "name" | "label"> => ({ name, label: name });
  const doors = [...rooms.entries()].filter(([, { kind }]) => (kind === "site") === (level === "inner"));
  return [
    ...doors.map(([index, room]) => ({
      name: shortName(room.name),
      label: TEXT.putDoor(room.name),
      space: room.door,
      movedTo: (door: number) => ({ rooms: rooms.with(index, { ...room, door }) }),
    })),
    ...towers.map((tower, index) => ({
      ...named(TEXT.tower(index)),
      space: tower[level],
      movedTo: (space: number) => ({ towers: towers.with(index, { ...tower, [level]: space }) }),
    })),
    ...(level === "inner" ? [] : terminals).flatMap((terminal, index) =>
      (["door", "arrow"] as const).map((part) => ({
        ...named(part === "door" ? TEXT.terminal(index + 1) : TEXT.arrow(index + 1)),
        space: terminal[part],
        movedTo: (space: number) => ({ terminals: terminals.with(index, { ...terminal, [part]: space }) }),
      })),
    ),
  ];
}

export function Level({
  box,
  settings,
  level,
}: {
  box: BoardEditorProps;
  settings: Manifest;
  level: LevelName;
}): ReactNode {
  const spaces: SpaceKind[] = settings[level];
  const fixtures = fixturesOn(level, settings);
  const kinds = Object.entries(SPACE_KINDS).filter(([kind]) => level === "outer" || kind !== "conduit");
  const tools = [
    ...kinds.map(([kind, name]) => ({
      id: kind,
      label: TEXT.putSpace(name),
      putOn: (place: number) =>
        box.change({ [level]: spaces.map((each, index) => (index === place ? kind : each)) }),
    })),
    ...fixtures.map(({ label, movedTo }, index) => ({
      id: String(index),
      label,
      putOn: (place: number) => box.change(movedTo(place + 1)),
    })),
  ];
  const tiles = spaces.map((kind, place): Tile => ({
    place,
    name: String(place + 1),
    colour: COLOURS[kind],
    picture: kind !== "blank" && <Glyph name={kind} />,
    contents: [
      SPACE_KINDS[kind],
      ...fixtures.filter(({ space }) => space === place + 1).map(({ name }) => name),
    ],
  }));
  const problems = box.problemsAt(
    level,
    `towers.${level}`,
    ...(level === "outer" ? ["rooms.door", "terminals"] : []),
  );
  return (
    <SettingGroup title={TEXT.levels[level]} problems={problems} isWide>
      <TouchGrid tools={tools} tiles={tiles} />
      <NumberSetting
        box={box}
        label={TEXT.spaces}
        value={spaces.length}
        to={(length) => ({ [level]: resized(spaces, length, "blank") })}
      />
    </SettingGroup>
  );
}
