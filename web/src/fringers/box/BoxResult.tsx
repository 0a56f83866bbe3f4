import { useEffect } from "preact/hooks";
import { text } from "../../locales";
import { whyNoAnswer } from "../../net/request";
import { playEnding } from "../../sound";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { Sheet } from "../../ui/Sheet";
import { useWaited } from "../../ui/useWaited";
import { Hand } from "../art/Hand";
import { Hourglass } from "../art/Hourglass";
import { Figures } from "../Figures";
import { Scoreboard } from "../series/Scoreboard";
import type { Evening } from "./Evening";

/** Several hands reach for the phone at once, and the later ones must hit no button. */
const SETTLING_MS = 700;

function Tally({ evening, won }: { evening: Evening; won: boolean }) {
  const words = text().box;
  const wins = evening.rounds.filter((round) => round.won).length;
  return (
    <div class="box-tally">
      {won ? (
        <Hand seat={1} stacks={[..."RPTYK"]} settled={[1, 1, 1, 1, 1]} />
      ) : (
        <Hourglass fraction={0} running={false} />
      )}
      <Figures
        figures={[
          [words.won, wins],
          [words.lost, evening.rounds.length - wins],
        ]}
      />
    </div>
  );
}

export function BoxResult({ evening, won }: { evening: Evening; won: boolean }) {
  const { box: words, fringers, table, puzzle } = text();
  const series = evening.ahead.value?.series;
  const unscored = evening.unscored.value;
  const inSeries = evening.game.value.setup.series !== null;
  const settled = useWaited(SETTLING_MS);
  useEffect(() => playEnding(won), [won]);
  if (!settled) return null;
  return (
    <>
      <Sheet title={won ? fringers.result.won : fringers.result.lost}>
        {series && <Scoreboard series={series} />}
        {unscored && <p role="alert">{whyNoAnswer(unscored)}</p>}
        {!series && inSeries && !unscored && <p role="status">{puzzle.loading}</p>}
        {!inSeries && <Tally evening={evening} won={won} />}
        <div class="button-row">
          <Button kind="primary" onClick={() => evening.nextRound()}>
            {series?.outcome ? table.again : words.nextRound}
          </Button>
          <Button onClick={() => evening.chooseAnew()}>{words.newGame}</Button>
        </div>
        <Button kind="quiet" onClick={() => (won ? evening.playOn() : evening.finish("won"))}>
          {won ? words.notDone : words.inTime}
        </Button>
      </Sheet>
      {won && <Confetti />}
    </>
  );
}
