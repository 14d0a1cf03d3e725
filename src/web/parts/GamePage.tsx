import clsx from "clsx";
import { type ComponentProps, type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { Button } from "../../widgets/Button.tsx";
import { Measured } from "../../widgets/layout/Measured.tsx";
import { useShape } from "../../widgets/layout/shape.ts";
import { prefer, preferences } from "../../widgets/preferences.ts";
import { silence, useSoundStatus } from "../../widgets/sound.ts";
import { useKeptFocus } from "../../widgets/use-kept-focus.ts";
import mark from "../mark.svg";
import * as text from "../text/common.ts";
import { Icon } from "./Icon.tsx";
import { IconButton } from "./IconButton.tsx";
import styles from "./GamePage.module.css";

interface GamePageProps {
  theme?: string;
  /** Where height is short, the dock shares the top bar's row. */
  isDockOnTop?: boolean;
  children: ReactNode;
}

/** A page that fills the window: a top bar, any banners, the game's box and a dock. Its sounds end with it. */
export function GamePage({ theme, isDockOnTop, children }: GamePageProps): ReactNode {
  useEffect(() => silence, []);
  // Focus that is lost anywhere on the page goes to the way out of a pause, or else to the list of moves.
  const focusKeeper = useKeptFocus(["[data-resumes]", `[aria-label="${text.yourMoves}"]`]);
  return (
    <div
      className={clsx(styles.page, theme)}
      {...focusKeeper}
      data-shape={useShape()}
      data-dock={isDockOnTop ? "top" : "bottom"}
    >
      {children}
    </div>
  );
}

/** What stands between the top bar and the game. It takes its room from the game, and so covers nothing. */
export function Banners({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.banners}>{children}</div>;
}

interface TopBarProps {
  title: string;
  status?: ReactNode;
  children?: ReactNode;
}

export function TopBar({ title, status, children }: TopBarProps): ReactNode {
  return (
    <header className={clsx(styles.bar, status && styles.withStatus)}>
      <Link href="/" className={styles.home} aria-label={text.allGames} title={text.allGames}>
        <img src={mark} alt="" />
      </Link>
      <h1>{title}</h1>
      <div className={styles.status}>{status}</div>
      {children}
    </header>
  );
}

export function ScreenBox(props: ComponentProps<typeof Measured>): ReactNode {
  return <Measured role="main" className={styles.screen} {...props} />;
}

/** A shared screen is often never touched, so there it asks to be. */
export function SoundButton({ asksForTap }: { asksForTap?: boolean }): ReactNode {
  const status = useSoundStatus();
  if (status === "blocked" && asksForTap) {
    return (
      <Button look="primary" className={styles.enable}>
        <Icon name="sound" /> {text.enableSound}
      </Button>
    );
  }
  const isOff = status === "off";
  return (
    <IconButton
      icon={isOff ? "silence" : "sound"}
      label={isOff ? text.soundOn : text.soundOff}
      onClick={() => prefer({ muted: !isOff, volume: preferences.get().volume || 1 })}
    />
  );
}
