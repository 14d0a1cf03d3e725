import type { ReactNode } from "react";

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";

const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  forward: "M9.5 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.5-1.8 3M12 19v.1",
  hint: "M9 17c0-3-3.5-4-3.5-7.5a6.5 6.5 0 0 1 13 0C18.5 13 15 14 15 17zM10 20.5h4",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  skip: "M5 6l7 6-7 6zM13 6l7 6-7 6z",
  play: "M7 4.5l12 7.5-12 7.5z",
  pause: "M8 5v14M16 5v14",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  silence: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  person: "M12 4a3.7 3.7 0 1 0 .01 0zM4.5 20.5a7.5 6 0 0 1 15 0",
  plus: "M12 5v14M5 12h14",
  swap: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  smile: "M12 3a9 9 0 1 0 .01 0zM9 9.5v1M15 9.5v1M8 14q4 4.5 8 0",
  screen: "M3 5h18v12H3zM8 21h8",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  ladder: "M7.5 3v18M16.5 3v18M7.5 7h9M7.5 12h9M7.5 17h9",
  crown: "M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" width="1.35em" height="1.35em" style={{ flex: "none" }} aria-hidden>
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth={2}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
