import clsx from "clsx";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { Button } from "../../widgets/Button.tsx";
import { prefer, preferences } from "../../widgets/preferences.ts";
import { silence, useSoundStatus } from "../../widgets/sound.ts";
import mark from "../mark.svg";
import { Icon } from "./Icon.tsx";
import { IconButton } from "./IconButton.tsx";
import styles from "./Stage.module.css";

/** A page that fills the window and does not scroll. Its sounds end with it. */
export function Stage({ theme, children }: { theme?: string; children: ReactNode }): ReactNode {
  useEffect(() => silence, []);
  return <div className={clsx(styles.stage, theme)}>{children}</div>;
}

interface TopBarProps {
  title: string;
  status?: ReactNode;
  children?: ReactNode;
}

export function TopBar({ title, status, children }: TopBarProps): ReactNode {
  return (
    <header className={clsx(styles.bar, status && styles.withStatus)}>
      <Link href="/" className={styles.home} aria-label="All games" title="All games">
        <img src={mark} alt="" />
      </Link>
      <h1>{title}</h1>
      <div className={styles.status}>{status}</div>
      {children}
    </header>
  );
}

export function ScreenBox({ children }: { children: ReactNode }): ReactNode {
  return <main className={styles.screen}>{children}</main>;
}

/** A shared screen is often never touched, so there it asks to be. */
export function SoundButton({ insistent }: { insistent?: boolean }): ReactNode {
  const status = useSoundStatus();
  if (status === "blocked" && insistent) {
    return (
      <Button look="primary" className={styles.enable}>
        <Icon name="sound" /> Enable sound
      </Button>
    );
  }
  const isOff = status === "off";
  return (
    <IconButton
      icon={isOff ? "silence" : "sound"}
      label={isOff ? "Turn sound on" : "Turn sound off"}
      onClick={() => prefer({ muted: !isOff, volume: preferences.get().volume || 1 })}
    />
  );
}
