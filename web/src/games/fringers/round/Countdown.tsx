import { useEffect } from "preact/hooks";
import { t } from "../../../locales";
import { play } from "../../../sound";
import type { Table } from "../../../table/Table";
import { useElapsed } from "../../../ui/hooks/useElapsed";
import "./Countdown.css";

export function Countdown({ table, ms }: { table: Table; ms: number }) {
  return <CountdownDial left={ms - useElapsed(table.receivedAt, !table.room.paused)} />;
}

export function CountdownDial({ left }: { left: number }) {
  const seconds = Math.max(1, Math.ceil(left / 1000));
  useEffect(() => play("beat"), [seconds]);
  return (
    <p class="countdown" role="timer">
      {t("fringers.getReady")}
      <b key={seconds}>{seconds}</b>
    </p>
  );
}
