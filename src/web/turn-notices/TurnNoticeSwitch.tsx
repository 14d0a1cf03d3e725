import type { ReactNode } from "react";
import { Switch } from "../parts/Choice.tsx";
import type { DeviceSeats } from "../table/device-seats.ts";
import * as text from "../text/turn-notices.ts";
import styles from "./TurnNoticeSwitch.module.css";
import { useTurnNotices } from "./use-turn-notices.ts";

export function TurnNoticeSwitch({ device }: { device: DeviceSeats }): ReactNode {
  const tokens = device.people.map(({ token }) => token);
  const { way, isOn, failure, hasFallenBack, switchTo } = useTurnNotices(device.id, tokens);
  const help = way?.kind === "tab" ? text.byTab[way.reason] : text.byPush;
  return (
    <div>
      <Switch label={text.tellMe} help={way ? help : text.checking} isOn={isOn} onSwitch={switchTo} />
      {failure && (
        <p role="alert" className={styles.failure}>
          {failure} {hasFallenBack && text.tabStillTells}
        </p>
      )}
    </div>
  );
}
