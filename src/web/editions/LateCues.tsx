import { type ReactNode, useMemo } from "react";
import { cueSheetOf, marksIn } from "../../boxes/marks.ts";
import { Button } from "../../widgets/Button.tsx";
import type { TapeEditor } from "../../widgets/editor/editor.ts";
import { FieldProblems } from "../../widgets/editor/settings.tsx";
import { ownVideo } from "../../widgets/own-video.ts";
import { useSignal } from "../../widgets/signal.ts";
import * as text from "../text/editions.ts";
import type { OpenBox } from "./open-box.ts";

const HOUR = 3_600_000;

/** Points out cues past the end of the video, and offers to mend times that start at one hour. */
export function LateCues({ box, tape: { form, isOrder } }: { box: OpenBox; tape: TapeEditor }): ReactNode {
  const seconds = useSignal(ownVideo)?.seconds ?? Infinity;
  const cueSheet = box.files[form.file];
  const marks = useMemo(() => marksIn(cueSheet, isOrder) ?? [], [cueSheet, isOrder]);
  const late = marks.filter(({ at }) => at >= seconds * 1000);
  const takeHourOff = (): void =>
    box.change({
      ...box.files,
      [form.file]: cueSheetOf(marks.map((mark) => ({ ...mark, at: Math.max(0, mark.at - HOUR) }))),
    });
  return (
    <>
      <FieldProblems problems={late[0] ? [text.lateCues(late.length, late[0].at, seconds * 1000)] : []} />
      {(marks.find(({ cells }) => cells.kind)?.at ?? 0) >= HOUR && (
        <Button onClick={takeHourOff}>{text.takeHourOff}</Button>
      )}
    </>
  );
}
