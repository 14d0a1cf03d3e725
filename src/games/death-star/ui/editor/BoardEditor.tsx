import type { ReactNode } from "react";
import { range } from "../../../../engine/lists.ts";
import { choicesOf } from "../../../../engine/sheet-forms.ts";
import type { BoardEditorProps } from "../../../../widgets/editor/editor.ts";
import { Select } from "../../../../widgets/editor/Select.tsx";
import {
  AddButton,
  Faces,
  NumberSetting,
  resized,
  SettingGroup,
  SettingRow,
  TextSetting,
} from "../../../../widgets/editor/settings.tsx";
import { manifest } from "../../edition/read.ts";
import { BOARD_EDITOR as TEXT, ROOM_KINDS } from "../../text/box.ts";
import { Level, type Manifest } from "./Level.tsx";

const HIGHEST_FACE = 12;

interface PartProps {
  box: BoardEditorProps;
  settings: Manifest;
}

function Rooms({ box, settings: { rooms } }: PartProps): ReactNode {
  const number =
    range(rooms.length + 1).findLast((index) => rooms.every(({ id }) => id !== `room-${index + 1}`)) ?? 0;
  const added = { id: `room-${number + 1}`, name: TEXT.room(number + 1), kind: "control", door: 1 };
  return (
    <SettingGroup title={TEXT.rooms} problems={box.problemsAt("rooms")}>
      {rooms.map((room, index) => (
        <SettingRow
          key={index}
          removal={{ box, what: room.name, to: () => ({ rooms: rooms.toSpliced(index, 1) }) }}
        >
          <TextSetting
            box={box}
            label={TEXT.room(index + 1)}
            value={room.name}
            to={(name) => ({ rooms: rooms.with(index, { ...room, name }) })}
          />
          <Select
            label={TEXT.roomKind}
            choices={choicesOf(ROOM_KINDS)}
            value={room.kind}
            onChoose={(kind) =>
              box.change({ rooms: rooms.map((each) => (each === room ? { ...room, kind } : each)) })
            }
          />
        </SettingRow>
      ))}
      <AddButton box={box} label={TEXT.addRoom} to={() => ({ rooms: [...rooms, added] })} />
    </SettingGroup>
  );
}

function Marks({ box, settings: { colours, symbols } }: PartProps): ReactNode {
  return (
    <SettingGroup title={TEXT.marks} problems={box.problemsAt("colours", "symbols")}>
      {colours.map((colour, index) => (
        <SettingRow key={index}>
          <TextSetting
            box={box}
            label={TEXT.colour(TEXT.tower(index))}
            value={colour.name}
            to={(name) => ({ colours: colours.with(index, { ...colour, name }) })}
          />
          <TextSetting
            box={box}
            type="color"
            label={TEXT.paint}
            value={colour.paint}
            to={(paint) => ({ colours: colours.with(index, { ...colour, paint }) })}
          />
        </SettingRow>
      ))}
      {symbols.map((symbol, index) => (
        <SettingRow
          key={index}
          removal={{ box, what: symbol, to: () => ({ symbols: symbols.toSpliced(index, 1) }) }}
        >
          <TextSetting
            box={box}
            label={TEXT.symbol(index + 1)}
            value={symbol}
            to={(name) => ({ symbols: symbols.with(index, name) })}
          />
        </SettingRow>
      ))}
      <AddButton
        box={box}
        label={TEXT.addSymbol}
        to={() => ({ symbols: [...symbols, TEXT.newSymbol(symbols.length + 1)] })}
      />
    </SettingGroup>
  );
}

function Station({ box, settings }: PartProps): ReactNode {
  const { planet, terminals, towers, colours, gantryLength, darkest } = settings;
  return (
    <SettingGroup
      title={TEXT.station}
      problems={box.problemsAt("planet", "towers", "gantryLength", "darkest")}
    >
      <TextSetting box={box} label={TEXT.planet} value={planet} to={(planet) => ({ planet })} />
      <NumberSetting
        box={box}
        label={TEXT.terminals}
        value={terminals.length}
        to={(length) => ({ terminals: resized(terminals, length, { door: 1, arrow: 2 }) })}
      />
      <NumberSetting
        box={box}
        label={TEXT.towers}
        value={towers.length}
        to={(length) => ({
          towers: resized(towers, length, { outer: 2, inner: 2 }),
          colours: resized(colours, length, { name: TEXT.newColour(length), paint: "#6dffc1" }),
        })}
      />
      <NumberSetting
        box={box}
        label={TEXT.gantry}
        value={gantryLength}
        to={(gantryLength) => ({ gantryLength })}
      />
      <NumberSetting box={box} label={TEXT.darkest} value={darkest} to={(darkest) => ({ darkest })} />
    </SettingGroup>
  );
}

export function BoardEditor(box: BoardEditorProps): ReactNode {
  const settings = manifest.parse(box.settings);
  return (
    <>
      <Level box={box} settings={settings} level="outer" />
      <Level box={box} settings={settings} level="inner" />
      <SettingGroup title={TEXT.die} problems={box.problemsAt("die")}>
        <Faces
          box={box}
          label={TEXT.face}
          countLabel={TEXT.faces}
          value={settings.die.map(String)}
          choices={[
            ...range(HIGHEST_FACE).map((index) => ({ id: String(index + 1), label: String(index + 1) })),
            { id: "trooper", label: TEXT.trooper },
          ]}
          to={(faces) => ({ die: faces.map((face) => Number(face) || face) })}
        />
      </SettingGroup>
      <Station box={box} settings={settings} />
      <Marks box={box} settings={settings} />
      <Rooms box={box} settings={settings} />
    </>
  );
}
