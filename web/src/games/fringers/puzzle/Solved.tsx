import { useEffect } from "preact/hooks";
import { t } from "../../../locales";
import { play } from "../../../sound";
import { Button } from "../../../ui/controls/Button";
import { Confetti } from "../../../ui/display/Confetti";
import { Stars } from "../../../ui/display/Stars";
import { Sheet } from "../../../ui/overlays/Sheet";
import type { Puzzle } from "./Puzzle";
import type { PuzzleScreenProps } from "./PuzzleScreen";
import { starsFor } from "./stars";

function againstPar({ made, par, best, parFailed }: Puzzle): string {
  if (par === null)
    return parFailed.value ? t("fringers.puzzle.noPar") : t("fringers.result.findingPar");
  const shortest = best.value?.proved
    ? t("fringers.result.par", { moves: par })
    : t("fringers.result.bestKnown", { moves: par });
  const verdict =
    made < par
      ? t("fringers.puzzle.beaten")
      : made > par
        ? t("fringers.puzzle.overPar", { extra: made - par })
        : t("fringers.puzzle.onPar");
  return `${shortest} ${verdict}`;
}

export function Solved({ puzzle, onReview, onBack, backWords, children }: PuzzleScreenProps) {
  const { made, par } = puzzle;
  const { hints } = puzzle.attempt;
  useEffect(() => {
    play("win");
    puzzle.findPar();
  }, []);
  return (
    <>
      <Sheet title={t("fringers.puzzle.solved")}>
        {par !== null && <Stars won={starsFor({ moves: made, par, hints })} />}
        <h3>{t("fringers.puzzle.tally", { moves: made, hints })}</h3>
        <p role="status">{againstPar(puzzle)}</p>
        {hints > 0 && (
          <p class="small-print">
            {puzzle.forgetsHints ? t("fringers.puzzle.tryUnhinted") : t("fringers.puzzle.hinted")}
          </p>
        )}
        {par === null && puzzle.parFailed.value && (
          <Button onClick={() => puzzle.findPar()}>{t("fringers.puzzle.findPar")}</Button>
        )}
        {children}
        <div class="button-row">
          {onReview && (
            <Button icon="list" onClick={onReview}>
              {t("fringers.replay.review")}
            </Button>
          )}
          <Button icon="replay" onClick={() => void puzzle.restart()}>
            {t("common.tryAgain")}
          </Button>
        </div>
        <Button kind={children ? "quiet" : "primary"} onClick={onBack}>
          {backWords}
        </Button>
      </Sheet>
      <Confetti />
    </>
  );
}
