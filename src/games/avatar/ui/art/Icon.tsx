import { memo, type ReactNode } from "react";
import styles from "./art.module.css";

/** Each is a stroked path and a filled one, in a 24-unit square. */
const ICONS = {
  explosion: [
    "",
    "M12 1l2.3 6.2 6-3.4-2.8 6.3 5.8 2.6-6.3 1.7 2.3 6.6-5.6-3.6L11 23l-1.8-6-6 3 3-6L.8 11l6.2-1.4L4.5 3l5.4 3.8z",
  ],
  rda: ["M12 2l9 5v10l-9 5-9-5V7z", "M7 8l5 3 5-3v3l-5 3-5-3zM7 13l5 3 5-3v2.5l-5 3-5-3z"],
  bow: ["M4 4c10-2 18 6 16 16M4 4l5 11 11 5M4 20L20 4", "M22.5 1.5l-1.3 6-4.7-4.7z"],
  wing: [
    "",
    "M12 6l1.4 3.5C16 5 20 3 23.5 3c-1 3-1 6-3 9-1.5-1-2.5-.5-3 2-1.5-1-3 0-4 2L12 23l-1.5-7c-1-2-2.5-3-4-2-.5-2.5-1.5-3-3-2-2-3-2-6-3-9C4 3 8 5 10.6 9.5z",
  ],
  claw: [
    "",
    "M9 2C8 8 6 13 1.5 18 2 12 4 6 9 2zM16 2c-1 8-4 15-9 20 1-8 3-14 9-20zM22.5 5c-1 7-4 13-9 17 1-7 4-12 9-17z",
  ],
  woodsprite: [
    "M12 12c-2 4 2 6 0 10.5M7.5 12c0 4-3.5 4-3.5 8M16.5 12c0 4 3.5 4 3.5 8",
    "M12 1c1 2 9 3 9 10-3-1.5-15-1.5-18 0 0-7 8-8 9-10z",
  ],
  card: [
    "M7 2.5h10a2 2 0 012 2v15a2 2 0 01-2 2H7a2 2 0 01-2-2v-15a2 2 0 012-2z",
    "M12 7l3.2 5L12 17l-3.2-5z",
  ],
  dice: ["M3 10h11v11H3zM10 7V3h11v11h-4", "M8.5 12l3.5 3.5L8.5 19 5 15.5z"],
  invasion: ["M12 1.8l10 7.3-3.8 12H5.8L2 9.1z", "M10.5 7h3v5H17l-5 6-5-6h3.5z"],
  go: ["M3 20C3 10 9 6 17 7", "M15.5 2L23 8l-8.5 4z"],
  home: [
    "M12 22V12M12 17l-5-5M12 16l5-4M7 22h10",
    "M2 10c0-3 2-4 4-4 1-5 11-5 12 0 2 0 4 1 4 4 0 3-20 3-20 0z",
  ],
  battle: ["M3 21L18 6M21 21L6 6M4 15l5 5M20 15l-5 5", "M22.5 1.5L20.5 9 15 3.5zM1.5 1.5L9 3.5 3.5 9z"],
  defeat: ["M12 4a8 8 0 100 16 8 8 0 000-16zM12 1v6M12 17v6M1 12h6M17 12h6", "M12 9l3 3-3 3-3-3z"],
  remove: ["M12 2l9 5v10l-9 5-9-5V7zM8 12h8", ""],
  lure: ["M1 12h4M23 12h-4", "M4 6l6 6-6 6zM20 6l-6 6 6 6zM11 4h2v16h-2z"],
  drive: ["M8 12H5M16 12h3", "M6.5 6l-6 6 6 6zM17.5 6l6 6-6 6zM11 4h2v16h-2z"],
  place: ["M12 2l9 5v10l-9 5-9-5V7zM8 12h8M12 8v8", ""],
  reinforce: ["M4 21h16M4 16.5h16M4 12h16M12 2v6M9 5h6", ""],
  condition: ["M12 1.5L22.5 12 12 22.5 1.5 12zM9.5 9.5c0-3 5-3 5 0 0 2-2.5 1.5-2.5 4M12 16.5v.1", ""],
  point: ["", "M12 1l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"],
  visit: ["M12 22C7 16 5 13 5 9a7 7 0 0114 0c0 4-2 7-7 13z", "M12 6a3 3 0 100 6 3 3 0 000-6z"],
  flame: ["", "M12 1c1 5 8 8 8 14a8 8 0 01-16 0c0-3 2-5 3-7 1 2 1 3 2.5 3.5C9 7 10 4 12 1z"],
  spiral: ["M12 12c2 0 2 3.5-1 3.5-5 0-5-8 1-8 8 0 8 13-1 13C0 20 1 3 13 3", ""],
  peak: ["", "M1 20L9 4l5 9 3-4 6 11z"],
  sun: [
    "M12 1.5v3M12 19.5v3M1.5 12h3M19.5 12h3M4.5 4.5l2 2M17.5 17.5l2 2M4.5 19.5l2-2M17.5 6.5l2-2",
    "M12 7a5 5 0 100 10 5 5 0 000-10z",
  ],
  drop: ["", "M12 1c4 6 8 10 8 14a8 8 0 01-16 0c0-4 4-8 8-14z"],
} as const;

export type IconName = keyof typeof ICONS;

export const Icon = memo(function Icon({ name }: { name: IconName }): ReactNode {
  const [stroked, filled] = ICONS[name];
  return (
    <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden>
      <path d={stroked} fill="none" stroke="currentColor" strokeWidth="2" />
      <path d={filled} fill="currentColor" />
    </svg>
  );
});
