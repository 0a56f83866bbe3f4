import { t } from "../../locales";
import type { RoomView } from "../../net/protocol.gen";
import { Toggle } from "../../ui/controls/fields";
import { useBusy } from "../../ui/input/useBusy";
import type { OptionsProps } from "../game";
import type { Table } from "../Table";

/** The options, which everybody sees and only the host can change. */
export function HostPanel(props: OptionsProps<RoomView["options"]>) {
  const { table, options, change } = props;
  const { room, game } = table;
  return (
    <fieldset class="panel stack" disabled={!table.isHost} aria-labelledby="options-title">
      <h2 id="options-title">
        {t("lobby.options")}
        {!table.isHost && (
          <small>{t("lobby.hostChooses", { name: table.nameOf(room.host) })}</small>
        )}
      </h2>
      {game.Options && <game.Options {...props} />}
      <TableFields table={table} hints={options.hints} change={change} />
    </fieldset>
  );
}

interface TableFieldsProps {
  table: Table;
  hints: boolean;
  change: (changes: { hints: boolean }) => void;
}

/** What a host chooses in every game. */
export function TableFields({ table, hints, change }: TableFieldsProps) {
  const [, runLock] = useBusy();
  return (
    <>
      <Toggle
        label={t("lobby.hints")}
        help={t("lobby.hintsHelp")}
        value={hints}
        onChange={(hints) => change({ hints })}
      />
      {!table.client.isOnDevice && (
        <Toggle
          label={t("lobby.lock")}
          help={t("lobby.lockHelp")}
          value={table.room.locked}
          onChange={(locked) => runLock(() => table.send({ type: "set-locked", locked }))}
        />
      )}
    </>
  );
}
