import type { ReactNode } from "react";
import type { z } from "zod";
import { range } from "../../../../engine/lists.ts";
import type { Cells } from "../../../../engine/sheet-forms.ts";
import type { BoardEditorProps, Settings } from "../../../../widgets/editor/editor.ts";
import {
  AddButton,
  Faces,
  NumberSetting,
  SettingGroup,
  SettingRow,
  TextSetting,
} from "../../../../widgets/editor/settings.tsx";
import { type Tile, type Tool, TouchGrid } from "../../../../widgets/editor/TouchGrid.tsx";
import { FIGURES } from "../../edition/checks.ts";
import { manifestSchema } from "../../edition/read.ts";
import { allSquares, rowOf, squareName, squareNamed } from "../../rules/board.ts";
import { MODELS, SLOT_ACTIONS } from "../../rules/pieces.ts";
import { BOARD_EDITOR as TEXT } from "../../text/box.ts";
import { Emblem, Portrait } from "../art/Drawing.tsx";
import { zoneEmblem } from "../art/emblems.ts";
import { SLOT_COLOURS } from "../art/palette.ts";

type Manifest = z.output<typeof manifestSchema>;

const COLOURS = { lawn: "#24502b", blocked: "#050505", door: "#49339a", zone: "#6b5413" };
const HIGHEST_FACE = 9;

const toggled = (squares: string[], square: string): string[] =>
  squares.includes(square) ? squares.filter((each) => each !== square) : [...squares, square];

function toolsOf(box: BoardEditorProps, { board, zones }: Manifest, figures: Cells[]): Tool[] {
  const tool = (id: string, label: string, changeAt: (square: string) => [Settings, Cells[]?]): Tool => ({
    id,
    label,
    putOn(place) {
      const [settings, rows] = changeAt(squareName(board, place));
      if (box.whyNot(settings) === undefined) box.change(settings, rows && { [FIGURES]: rows });
    },
  });
  return [
    tool("block", TEXT.block, (square) => [{ board: { ...board, blocked: toggled(board.blocked, square) } }]),
    ...zones.flatMap((zone, index) => [
      tool(`zone ${index}`, zone.name, (square) => [{ zones: zones.with(index, { ...zone, square }) }]),
      tool(`door ${index}`, TEXT.putDoor(zone.name), (square) => [
        { zones: zones.with(index, { ...zone, doors: toggled(zone.doors, square) }) },
      ]),
    ]),
    ...figures.map((figure, index) =>
      tool(`figure ${index}`, figure.name ?? "", (start) => [{}, figures.with(index, { ...figure, start })]),
    ),
  ];
}

function FigurePicture({ figure }: { figure: Cells }): ReactNode {
  const model = MODELS.find((each) => each === figure.model?.toLowerCase()) ?? "guard";
  const side = figure.side?.toLowerCase() === "naboo" ? 0 : 1;
  return <Portrait fighter={{ name: figure.name ?? "", model, side, start: 0, commander: 0 }} />;
}

/** The far row comes first, as the players see it. */
function tilesOf({ board, zones }: Manifest, figures: Cells[]): Tile[] {
  const squares = allSquares(board).toSorted((a, b) => rowOf(board, b) - rowOf(board, a) || a - b);
  return squares.map((place) => {
    const name = squareName(board, place);
    const standing = figures.filter(({ start }) => start?.toLowerCase() === name);
    const zone = zones.findIndex(({ square }) => square === name);
    const doors = zones.filter(({ doors }) => doors.includes(name));
    const isBlocked = board.blocked.includes(name);
    const kind = isBlocked ? "blocked" : zone >= 0 ? "zone" : doors.length > 0 ? "door" : "lawn";
    const signs = {
      blocked: "✕",
      zone: <Emblem name={zoneEmblem(zones[zone]?.name ?? "")} />,
      door: "▲",
      lawn: null,
    };
    return {
      place,
      name,
      colour: COLOURS[kind],
      picture: standing[0] ? <FigurePicture figure={standing[0]} /> : <span aria-hidden>{signs[kind]}</span>,
      contents: [
        ...(isBlocked ? [TEXT.blocked] : []),
        ...zones.filter(({ square }) => square === name).map((each) => each.name),
        ...doors.map((each) => TEXT.door(each.name)),
        ...standing.map((figure) => figure.name ?? ""),
      ],
    };
  });
}

export function BoardEditor(box: BoardEditorProps): ReactNode {
  const manifest = manifestSchema.parse(box.settings);
  const { board, zones, wall, die } = manifest;
  const figures = box.rowsOf(FIGURES);
  function resizedTo(size: Partial<Manifest["board"]>): Settings {
    const next = { ...board, ...size };
    return {
      board: { ...next, blocked: board.blocked.filter((name) => squareNamed(next, name) !== undefined) },
    };
  }
  const middle = squareName(board, Math.floor(board.rows / 2) * board.columns + 1);
  const newZone = { name: TEXT.zone(zones.length + 1), square: middle, doors: [middle.replace("b", "a")] };
  return (
    <>
      <SettingGroup
        title={TEXT.squares}
        problems={box.problemsAt("board", "zones.square", "zones.doors", FIGURES)}
        isWide
      >
        <TouchGrid
          columns={board.columns}
          tools={toolsOf(box, manifest, figures)}
          tiles={tilesOf(manifest, figures)}
        />
        <NumberSetting
          box={box}
          label={TEXT.columns}
          value={board.columns}
          to={(columns) => resizedTo({ columns })}
        />
        <NumberSetting box={box} label={TEXT.rows} value={board.rows} to={(rows) => resizedTo({ rows })} />
      </SettingGroup>
      <SettingGroup title={TEXT.zones} problems={box.problemsAt("zones.name")}>
        {zones.map((zone, index) => (
          <SettingRow
            key={index}
            removal={{ box, what: zone.name, to: () => ({ zones: zones.toSpliced(index, 1) }) }}
          >
            <TextSetting
              box={box}
              label={TEXT.zone(index + 1)}
              value={zone.name}
              to={(name) => ({ zones: zones.with(index, { ...zone, name }) })}
            />
          </SettingRow>
        ))}
        <AddButton box={box} label={TEXT.addZone} to={() => ({ zones: [...zones, newZone] })} />
      </SettingGroup>
      <SettingGroup title={TEXT.wall} problems={box.problemsAt("wall")}>
        <Faces
          box={box}
          label={TEXT.slot}
          countLabel={TEXT.slots}
          value={wall}
          choices={SLOT_ACTIONS.map((id) => ({ id, label: id.toUpperCase(), colour: SLOT_COLOURS[id] }))}
          to={(wall) => ({ wall })}
        />
      </SettingGroup>
      <SettingGroup title={TEXT.die} problems={box.problemsAt("die")}>
        <Faces
          box={box}
          label={TEXT.face}
          value={die.map(String)}
          choices={[
            ...range(HIGHEST_FACE).map((index) => ({ id: String(index + 1), label: String(index + 1) })),
            { id: "force", label: TEXT.force },
          ]}
          to={(faces) => ({ die: faces.map((face) => Number(face) || face) })}
        />
      </SettingGroup>
    </>
  );
}
