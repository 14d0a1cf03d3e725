import type { ReactNode } from "react";
import type { z } from "zod";
import { at } from "../../../../engine/lists.ts";
import { capitalised } from "../../../../engine/words.ts";
import type { BoardEditorProps, Settings } from "../../../../widgets/editor/editor.ts";
import {
  AddButton,
  Faces,
  SettingGroup,
  SettingRow,
  TextSetting,
} from "../../../../widgets/editor/settings.tsx";
import { manifestSchema } from "../../edition/read.ts";
import { BOARD } from "../../text/box.ts";

type Manifest = z.output<typeof manifestSchema>;

interface TerritoryProps {
  box: BoardEditorProps;
  manifest: Manifest;
  index: number;
}

function Territory({ box, manifest: { territories, invasionDie }, index }: TerritoryProps): ReactNode {
  const territory = at(territories, index);
  const { name, colour, spaces } = territory;
  const changed = (change: Partial<typeof territory>): Settings => ({
    territories: territories.with(index, { ...territory, ...change }),
  });
  const isOn = (space: string) => (face: string) => face.toLowerCase() === space.toLowerCase();
  const added = BOARD.newSpace(name, spaces.length + 1);
  return (
    <SettingGroup
      title={name}
      problems={index === territories.length - 1 ? box.problemsAt("territories") : []}
    >
      <SettingRow>
        <TextSetting box={box} label={BOARD.territoryName} value={name} to={(name) => changed({ name })} />
        <TextSetting
          box={box}
          type="color"
          label={BOARD.colour}
          value={colour}
          to={(colour) => changed({ colour })}
        />
      </SettingRow>
      {spaces.map((space, place) => (
        <SettingRow
          key={place}
          removal={{
            box,
            what: space,
            to: () => ({
              ...changed({ spaces: spaces.toSpliced(place, 1) }),
              invasionDie: invasionDie.filter((face) => !isOn(space)(face)),
            }),
          }}
        >
          <TextSetting
            box={box}
            label={BOARD.space(place + 1)}
            value={space}
            to={(renamed) => ({
              ...changed({ spaces: spaces.with(place, renamed) }),
              invasionDie: invasionDie.map((face) => (isOn(space)(face) ? renamed : face)),
            })}
          />
        </SettingRow>
      ))}
      <AddButton
        box={box}
        label={BOARD.addSpace}
        to={() => ({ ...changed({ spaces: [...spaces, added] }), invasionDie: [...invasionDie, added] })}
      />
    </SettingGroup>
  );
}

export function BoardEditor(box: BoardEditorProps): ReactNode {
  const manifest = manifestSchema.parse(box.settings);
  const { territories, invasionDie, powers, battleDie } = manifest;
  const die = { box, label: BOARD.face, countLabel: BOARD.faces };
  return (
    <>
      {territories.map((_, index) => (
        <Territory key={index} box={box} manifest={manifest} index={index} />
      ))}
      <SettingGroup title={BOARD.invasionDie} problems={box.problemsAt("invasionDie")}>
        <Faces
          {...die}
          value={invasionDie}
          choices={territories.flatMap(({ spaces, colour }) =>
            spaces.map((id) => ({ id, label: id, colour })),
          )}
          to={(invasionDie) => ({ invasionDie })}
        />
      </SettingGroup>
      <SettingGroup title={BOARD.battleDie} problems={box.problemsAt("battleDie", "powers")}>
        <Faces
          {...die}
          value={battleDie}
          choices={[
            { id: "explosion", label: BOARD.explosion, colour: "#ffb53d" },
            { id: "rda", label: BOARD.rda, colour: "#ff7a5c" },
            ...powers.map((id) => ({ id, label: capitalised(id), colour: "#3f9dff" })),
          ]}
          to={(battleDie) => ({ battleDie })}
        />
      </SettingGroup>
    </>
  );
}
