import { useEffect } from "preact/hooks";
import { t } from "../../../locales";
import { whyNoAnswer } from "../../../net/request";
import { playEnding } from "../../../sound";
import { Button } from "../../../ui/controls/Button";
import { Confetti } from "../../../ui/display/Confetti";
import { useWaited } from "../../../ui/hooks/useWaited";
import { Sheet } from "../../../ui/overlays/Sheet";
import { Hand } from "../art/Hand";
import { Hourglass } from "../art/Hourglass";
import { RoundStats } from "../round/RoundStats";
import { Scoreboard } from "../series/Scoreboard";
import type { BoxSession } from "./BoxSession";

/** Ignores taps for this long, because several players reach for the phone at once. */
const SETTLING_MS = 700;

function Tally({ session, won }: { session: BoxSession; won: boolean }) {
  const wins = session.rounds.filter((round) => round.won).length;
  return (
    <div class="box-tally">
      {won ? (
        <Hand seat={1} stacks={[..."RPTYK"]} settled={[1, 1, 1, 1, 1]} />
      ) : (
        <Hourglass fraction={0} running={false} />
      )}
      <RoundStats
        figures={[
          [t("fringers.box.won"), wins],
          [t("fringers.box.lost"), session.rounds.length - wins],
        ]}
      />
    </div>
  );
}

export function BoxResult({ session, won }: { session: BoxSession; won: boolean }) {
  const series = session.ahead.value?.series;
  const unscored = session.unscored.value;
  const inSeries = session.game.value.setup.series !== null;
  const settled = useWaited(SETTLING_MS);
  useEffect(() => playEnding(won), [won]);
  if (!settled) return null;
  return (
    <>
      <Sheet title={won ? t("fringers.result.won") : t("fringers.result.lost")}>
        {series && <Scoreboard series={series} />}
        {unscored && <p role="alert">{whyNoAnswer(unscored)}</p>}
        {!series && inSeries && !unscored && <p role="status">{t("common.loading")}</p>}
        {!inSeries && <Tally session={session} won={won} />}
        <div class="button-row">
          <Button kind="primary" onClick={() => session.nextRound()}>
            {series?.outcome ? t("table.again") : t("fringers.box.nextRound")}
          </Button>
          <Button onClick={() => session.chooseAnew()}>{t("fringers.box.newGame")}</Button>
        </div>
        <Button kind="quiet" onClick={() => (won ? session.playOn() : session.finish("won"))}>
          {won ? t("fringers.box.notDone") : t("fringers.box.inTime")}
        </Button>
      </Sheet>
      {won && <Confetti />}
    </>
  );
}
