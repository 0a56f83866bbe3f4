import { t } from "../../locales";
import { Button } from "../../ui/controls/Button";
import { useBusy } from "../../ui/input/useBusy";
import type { Table } from "../Table";
import { soloStages, stageAfterWin } from "./soloStages";
import "./SoloActions.css";

/** After a game of Play now: how far one has come, and the next stage. */
export function SoloActions({ table, stage }: { table: Table; stage: number }) {
  const { room, hasWon } = table;
  const stages = room.stages ?? stage;
  const next = hasWon ? stageAfterWin(room) : stage;
  const [busy, run] = useBusy();

  const start = (chosen: number) =>
    run(async () => {
      if (await table.send({ type: "start-stage", stage: chosen })) {
        soloStages.change({ [room.game]: chosen });
      }
    });

  return (
    <>
      <p class="solo-stage" style={{ "--share": (stage - Number(!hasWon)) / stages }}>
        {t(hasWon ? "table.stageWon" : "table.stage", { stage, stages })}
      </p>
      <div class="button-row">
        <Button kind="primary" busy={busy} onClick={() => start(next)}>
          {next > stage ? t("table.nextStage") : t("table.again")}
        </Button>
        {!hasWon && stage > 1 && (
          <Button busy={busy} onClick={() => start(stage - 1)}>
            {t("table.easier")}
          </Button>
        )}
        <Button
          icon="sliders"
          label={t("table.toLobby")}
          busy={busy}
          onClick={() => run(() => table.send({ type: "return-to-lobby" }))}
        />
      </div>
    </>
  );
}
