import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { allOf } from "../../locales/format";
import { Button } from "../../ui/controls/Button";
import { HomeLink } from "../../ui/controls/HomeLink";
import { Sheet } from "../../ui/overlays/Sheet";
import { SettingsFields, SoundToggle } from "../../ui/settings/Settings";
import { Requests } from "../members/Requests";
import type { Table } from "../Table";
import { StandInButtons, TableActions } from "./actions";

export function pauseReason(table: Table): string {
  const away = table.room.waiting_for.map((id) => table.nameOf(id));
  return away.length > 0 ? t("lobby.waitingFor", { names: allOf(away) }) : t("table.everyoneHere");
}

export function PauseSheet({ table, children }: { table: Table; children?: ComponentChildren }) {
  return (
    <Sheet title={t("table.paused")}>
      <p role="status">{pauseReason(table)}</p>
      <Requests table={table} />
      {table.mayControl && (
        <Button
          kind="primary"
          disabled={table.room.waiting_for.length > 0}
          onClick={() => table.send({ type: "set-paused", paused: false })}
        >
          {t("table.resume")}
        </Button>
      )}
      <StandInButtons
        table={table}
        players={table.room.waiting_for.flatMap((id) => table.member(id) ?? [])}
      />
      <TableActions table={table} />
      {children}
      {table.stage ? <SettingsFields /> : <SoundToggle />}
      <p class="small-print">{table.title}</p>
      <HomeLink />
    </Sheet>
  );
}
