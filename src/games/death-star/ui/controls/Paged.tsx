import { type ReactNode, useState } from "react";
import { Button } from "../../../../widgets/Button.tsx";
import { Measured, useBoxSize } from "../../../../widgets/layout/Measured.tsx";
import styles from "./Paged.module.css";
import { CONTROLS } from "../../text/screen.ts";

/** The least room that a button needs, with the gap after it, in pixels. */
const CELL = { width: 108, height: 48 };

function Page({ items }: { items: ReactNode[] }): ReactNode {
  const { width, height } = useBoxSize();
  const [turned, setTurned] = useState(0);
  const rows = Math.max(1, Math.floor(height / CELL.height));
  const columns = Math.max(1, Math.min(Math.floor(width / CELL.width), Math.ceil(items.length / rows)));
  const fitsAll = items.length <= rows * columns;
  const perPage = fitsAll ? items.length : Math.max(1, rows * columns - 1);
  const first = fitsAll ? 0 : (turned % Math.ceil(items.length / perPage)) * perPage;
  return (
    <div className={styles.page} style={{ "--columns": columns }} data-columns={columns}>
      {items.slice(first, first + perPage)}
      {!fitsAll && (
        <Button data-repeats onClick={() => setTurned(turned + 1)}>
          {CONTROLS.more}
        </Button>
      )}
    </div>
  );
}

/** Buttons in as few columns as show them all. Those that cannot fit are a page away, and never scroll. */
export function Paged({ items }: { items: ReactNode[] }): ReactNode {
  return (
    <Measured className={styles.paged}>
      <Page items={items} />
    </Measured>
  );
}
