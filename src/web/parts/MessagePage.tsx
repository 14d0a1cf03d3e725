import type { ReactNode } from "react";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import mark from "../mark.svg";
import * as text from "../text/common.ts";
import styles from "./MessagePage.module.css";

/** A page that holds only a message. */
export function MessagePage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className={styles.page}>
      <img src={mark} alt="" />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function Loading({ message = text.loading }: { message?: string }): ReactNode {
  return (
    <main className={styles.page}>
      <img className={styles.rolling} src={mark} alt="" />
      <p role="status">{message}</p>
    </main>
  );
}

interface ErrorPageProps {
  title: string;
  message: string;
  canRetry?: boolean;
}

export function ErrorPage({ title, message, canRetry }: ErrorPageProps): ReactNode {
  return (
    <MessagePage title={title}>
      <p role="alert">{message}</p>
      {canRetry && <Button onClick={() => location.reload()}>{text.tryAgain}</Button>}
      {/* A whole new page, since the code that follows links may be what failed. */}
      <a href="./" className={buttonClass("primary")}>
        {text.allGames}
      </a>
    </MessagePage>
  );
}
