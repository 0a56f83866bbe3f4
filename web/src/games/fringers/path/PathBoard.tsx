import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { Button } from "../../../ui/controls/Button";
import { Introduction } from "../puzzle/Introduction";
import { NextPuzzle } from "../puzzle/NextPuzzle";
import { puzzleAttempts } from "../puzzle/puzzleAttempts";
import { ReviewablePuzzle } from "../puzzle/ReviewablePuzzle";
import { usePuzzle } from "../puzzle/usePuzzle";
import { addressOnPath, nextAfter, type PathPuzzle, pathQuery, puzzlesOf, starsOf } from "./path";
import { pathScores } from "./pathScores";
import { StagePicture } from "./StagePicture";

export function PathBoard({ step }: { step: PathPuzzle }) {
  const { id, stage, number, deal, way } = step;
  const puzzle = usePuzzle(deal, {
    attempts: puzzleAttempts,
    id: pathQuery(step),
    best: way,
    forgetsHints: true,
    onWin: (moves, hints) => pathScores.merge({ [id]: { moves, par: way.moves.length, hints } }),
  });
  const siblings = puzzlesOf(stage);
  const [explains, setExplains] = useState(
    () => !siblings.some(starsOf) && puzzle.attempt.moves.length === 0,
  );
  const [title, next] = [t(`fringers.path.names.${stage}`), nextAfter(step)];
  const idea = (
    <>
      <Button icon="eye" label={t("fringers.path.showIdea")} onClick={() => setExplains(true)} />
      {explains && (
        <Introduction title={title} onClose={() => setExplains(false)}>
          <StagePicture stage={stage} />
          <p>{t(`fringers.path.ideas.${stage}`)}</p>
          {(stage === "relay" || stage === "leaving") && <p>{t(`fringers.path.howTo.${stage}`)}</p>}
        </Introduction>
      )}
    </>
  );
  return (
    <ReviewablePuzzle
      puzzle={puzzle}
      title={title}
      subtitle={t("fringers.path.place", { number, all: siblings.length })}
      extra={idea}
    >
      {next ? <NextPuzzle to={addressOnPath(next)} /> : <p>{t("fringers.path.noneLeft")}</p>}
    </ReviewablePuzzle>
  );
}
