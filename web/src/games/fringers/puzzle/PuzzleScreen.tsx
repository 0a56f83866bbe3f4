import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../locales";
import { isBadRequest } from "../../../net/api";
import { whyNoAnswer } from "../../../net/request";
import { Button } from "../../../ui/controls/Button";
import { useDelayed } from "../../../ui/hooks/useDelayed";
import { useShortcuts } from "../../../ui/input/useShortcuts";
import { dismissNotice } from "../../../ui/overlays/Notices";
import { LoadingPage } from "../../../ui/page/LoadingPage";
import { Board } from "../board/Board";
import { hasGlitter } from "../hands";
import { useKeys } from "../passing/useKeys";
import { StillTimer } from "../timer/StillTimer";
import type { Puzzle } from "./Puzzle";
import { SeatRail } from "./SeatRail";
import { Solved } from "./Solved";
import { useChosenHand } from "./useChosenHand";
import "./PuzzleScreen.css";

const LANDING_MS = 600;

export interface PuzzleScreenProps {
  puzzle: Puzzle;
  title: string;
  /** By default, the level. */
  subtitle?: string;
  onBack: () => void;
  /** Where `onBack` leads, for a button in the result and when the puzzle cannot be shown. */
  backWords: string;
  /** Without it, the result offers no review. */
  onReview?: () => void;
  /** An extra button for the top bar. */
  extra?: ComponentChildren;
  /** What is offered once it is solved. */
  children?: ComponentChildren;
}

export function PuzzleScreen(props: PuzzleScreenProps) {
  const { puzzle, title, onBack } = props;
  const refusal = puzzle.refusal.value;
  if (puzzle.position.value && !refusal) return <PuzzleBoard {...props} />;
  const broken = refusal && isBadRequest(refusal);
  const problem = broken
    ? { words: t("fringers.puzzle.badLink"), detail: refusal.detail }
    : refusal && { words: whyNoAnswer(refusal) };
  return (
    <LoadingPage title={title} problem={problem}>
      {!broken && <Button onClick={() => puzzle.restore()}>{t("common.tryAgain")}</Button>}
      <Button onClick={onBack}>{props.backWords}</Button>
    </LoadingPage>
  );
}

function PuzzleBoard(props: PuzzleScreenProps) {
  const { puzzle, title, subtitle, onBack, extra } = props;
  const { passing, names, deal, made, par } = puzzle;
  const hands = passing.hands.value;
  const won = puzzle.won.value;
  const landed = useDelayed(won, LANDING_MS);
  const lastMoveOpen = !won && !!puzzle.position.value?.timer_move;
  const { chosen, closeUp, choose } = useChosenHand(puzzle);
  const onward = () => choose(hands[chosen - 1]?.left);
  const backward = () => choose(hands[chosen - 1]?.right);
  useKeys(passing, chosen);
  useShortcuts({
    arrowdown: onward,
    arrowright: onward,
    arrowup: backward,
    arrowleft: backward,
    u: () => puzzle.undo(),
    h: () => puzzle.hint(),
  });
  useEffect(() => {
    puzzle.findPar();
    return dismissNotice;
  }, []);

  return (
    <main class="fixed-screen puzzle" data-moves={made}>
      <div class="board-bar">
        <Button icon="back" label={t("common.back")} onClick={onBack} />
        <h1>
          {title}
          <small>{subtitle ?? t(`fringers.options.levels.${deal.level}`)}</small>
        </h1>
        <dl class="puzzle-count">
          <div>
            <dt>{t("fringers.result.passes")}</dt>
            <dd>{made}</dd>
          </div>
          <div>
            <dt>
              {puzzle.best.value?.proved === false
                ? t("fringers.puzzle.bestKnown")
                : t("fringers.puzzle.par")}
            </dt>
            <dd>{par ?? (puzzle.parFailed.value ? "?" : "…")}</dd>
          </div>
        </dl>
        {extra}
      </div>
      <Board passing={passing} names={names} closeUp={closeUp} chosen={chosen} />
      {deal.hands.length > 3 && (
        <SeatRail hands={hands} names={names} chosen={chosen} choose={choose} />
      )}
      <div class="puzzle-cue" role="status">
        {lastMoveOpen && <p class="notice notice-news">{t("fringers.glitterToTimer")}</p>}
      </div>
      <div class="puzzle-tools" data-occasion={String(puzzle.undoesRestart)}>
        <Button
          icon="first"
          label={t("fringers.puzzle.restart")}
          disabled={made === 0}
          onClick={() => void puzzle.restart()}
        />
        <Button icon="undo" disabled={!puzzle.canUndo} onClick={() => void puzzle.undo()}>
          {t("fringers.puzzle.undo")}
        </Button>
        <Button icon="bulb" busy={puzzle.thinking.value} onClick={() => puzzle.hint()}>
          {t("table.hint")}
        </Button>
        {hasGlitter(deal.hands) && <StillTimer passing={passing} open={lastMoveOpen} />}
      </div>
      <p class="board-keys small-print">{t("fringers.puzzle.keys")}</p>
      {won && landed && <Solved {...props} />}
    </main>
  );
}
