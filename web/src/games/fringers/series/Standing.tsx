import { t } from "../../../locales";
import type { Table } from "../../../table/Table";
import { Button } from "../../../ui/controls/Button";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { Scoreboard } from "./Scoreboard";

/** In the lobby: the score of the series that the next round continues. */
export function Standing({ table }: { table: Table }) {
  const confirm = useConfirm();

  async function startAfresh() {
    const question = {
      title: t("fringers.setup.askStartOver.title"),
      loss: t("fringers.setup.askStartOver.loss"),
      yes: t("fringers.setup.askStartOver.yes"),
    };
    if (await confirm(question)) await table.send({ type: "start", afresh: true });
  }

  if (!table.room.standing) return null;
  return (
    <>
      <Scoreboard series={table.room.standing} />
      {table.isHost && <Button onClick={startAfresh}>{t("fringers.setup.startOver")}</Button>}
    </>
  );
}
