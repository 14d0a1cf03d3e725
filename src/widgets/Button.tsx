import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import styles from "./Button.module.css";

type Look = "plain" | "primary" | "quiet";

/** For a link that should look like a button. */
export function buttonClass(look: Look = "plain"): string {
  return clsx(styles.button, styles[look]);
}

export function Button({ look, className, ...rest }: ComponentProps<"button"> & { look?: Look }): ReactNode {
  return <button type="button" className={clsx(buttonClass(look), className)} {...rest} />;
}
