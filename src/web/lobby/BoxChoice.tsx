import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Box } from "../../protocol/boxes.ts";
import { ApiError } from "../../protocol/transport.ts";
import { api } from "../api.ts";
import { Choice } from "../parts/Choice.tsx";
import type { DeviceSeats } from "../table/device-seats.ts";
import * as text from "../text/lobby.tsx";

async function editionOf(game: string, box: Box | null): Promise<string> {
  if (!box) return (await api.previewEdition(game)).id;
  const { uploadBox } = await import("../editions/upload-box.ts");
  return uploadBox(game, box.files).catch((fault: unknown) => {
    throw fault instanceof ApiError && fault.problems.length > 0
      ? new Error(text.boxHasProblems(box.name))
      : fault;
  });
}

/** Offers whoever leads the night the boxes that their browser keeps. Choosing one leads everyone to a lobby with it. */
export function BoxChoice({ device: { game, frame, mayLead, send } }: { device: DeviceSeats }): ReactNode {
  const { data: boxes = [] } = useQuery({
    queryKey: ["boxes", game.id],
    queryFn: async () => (await import("../editions/box-store.ts")).boxesOf(game.id),
    enabled: mayLead,
    gcTime: 0,
  });
  const { mutate } = useMutation({
    mutationFn: async (box: Box | null) =>
      send({ type: "next-game", game: game.id, edition: await editionOf(game.id, box) }),
  });
  if (!mayLead || boxes.length === 0) return null;
  const choices = [
    { value: undefined, label: frame.table.edition.name },
    ...boxes.map((box) => ({ value: box, label: text.myBox(box.name) })),
    { value: null, label: text.builtInEdition },
  ];
  return (
    <Choice<Box | null | undefined>
      label={text.myBoxes}
      choices={choices}
      value={undefined}
      onChoose={(box) => box !== undefined && mutate(box)}
    />
  );
}
