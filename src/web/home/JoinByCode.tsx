import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../../widgets/Button.tsx";
import { api } from "../api.ts";
import { toastOnFailure } from "../parts/toast.ts";
import * as text from "../text/home.ts";
import styles from "./Home.module.css";

export function JoinByCode(): ReactNode {
  const [, navigate] = useLocation();
  const [code, setCode] = useState("");

  async function join(): Promise<void> {
    const { id, token } = await api.join(code);
    navigate(`/table/${id}#${token}`);
  }

  return (
    <form
      className={styles.join}
      onSubmit={(event) => {
        event.preventDefault();
        toastOnFailure(join());
      }}
    >
      <input
        aria-label={text.joinCode}
        placeholder={text.haveCode}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        required
        value={code}
        onChange={({ target }) => setCode(target.value)}
      />
      <Button type="submit">{text.join}</Button>
    </form>
  );
}
