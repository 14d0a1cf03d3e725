import { useEffect, useEffectEvent, useRef, useState } from "react";
import { changedBox, newBox, undoneBox } from "../../boxes/box-files.ts";
import { bundledEdition } from "../../editions/bundled-editions.ts";
import type { EditionFiles } from "../../engine/game.ts";
import type { Box } from "../../protocol/boxes.ts";
import { newRequestId } from "../connection/request-id.ts";
import { boxesOf, deleteBox, saveBox } from "./box-store.ts";

export interface Boxes {
  /** The last changed comes first. */
  saved: Box[];
  /** Until something is changed, this is the built-in edition, and is not saved. */
  open: Box;
  isSaved: boolean;
  /** Whether the browser has refused to keep the last change. */
  isUnkept: boolean;
  choose: (box: Box) => void;
  create: (files: EditionFiles) => void;
  change: (files: EditionFiles) => void;
  undo: () => void;
  remove: () => void;
}

export function useBoxes(game: string, stored: Box[]): Boxes {
  const [saved, setSaved] = useState(stored);
  const [builtIn] = useState(() => newBox("", game, bundledEdition(game)));
  const [openId, setOpenId] = useState(stored[0]?.id);
  const [isUnkept, setUnkept] = useState(false);
  const writing = useRef(Promise.resolve());
  const open = saved.find(({ id }) => id === openId) ?? saved[0] ?? builtIn;

  function write(work: () => Promise<void>): void {
    writing.current = writing.current.then(work).then(
      () => setUnkept(false),
      () => setUnkept(true),
    );
  }

  function keep(box: Box): void {
    setSaved((all) => [box, ...all.filter(({ id }) => id !== box.id)]);
    setOpenId(box.id);
    write(() => saveBox(box));
  }

  // Another tab may have changed a box meanwhile, and this one must not write an older one over it.
  const takeNewer = useEffectEvent((found: Box[]) => {
    const newer = found.filter(({ id, changedAt }) =>
      saved.every((box) => box.id !== id || box.changedAt < changedAt),
    );
    if (newer.length > 0)
      setSaved([...newer, ...saved.filter(({ id }) => newer.every((box) => box.id !== id))]);
  });
  useEffect(() => {
    const look = (): void => void writing.current.then(() => boxesOf(game)).then((found) => takeNewer(found));
    addEventListener("focus", look);
    return () => removeEventListener("focus", look);
  }, [game]);

  return {
    saved,
    open,
    isSaved: open !== builtIn,
    isUnkept,
    choose: (box) => keep({ ...box, changedAt: Date.now() }),
    create: (files) => keep(newBox(newRequestId(), game, files)),
    change: (files) => keep(changedBox({ ...open, id: open.id || newRequestId() }, files)),
    undo: () => keep(undoneBox(open)),
    remove() {
      setSaved(saved.filter((box) => box !== open));
      write(() => deleteBox(open.id));
    },
  };
}
