import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goTo, query } from "../../../browser/address";
import { t } from "../../../locales";
import type { OpenedReplay } from "../../../net/protocol.gen";
import { useWhileShown } from "../../../net/useWhileShown";
import { Button } from "../../../ui/controls/Button";
import { useMedia } from "../../../ui/hooks/useMedia";
import { useShortcuts } from "../../../ui/input/useShortcuts";
import { Sheet } from "../../../ui/overlays/Sheet";
import { Board } from "../board/Board";
import { PuzzleScreen } from "../puzzle/PuzzleScreen";
import { replayAttempts } from "../puzzle/puzzleAttempts";
import { usePuzzle } from "../puzzle/usePuzzle";
import { Analysis } from "./Analysis";
import { Caption } from "./Caption";
import { RoundReview } from "./RoundReview";
import { addressOfReplay, addressOfTry, movesBeforeTry } from "./replayLinks";
import { Scrubber } from "./Scrubber";
import { idOf } from "./savedReplays";
import { passTo } from "./timeline";
import "./ReplayScreen.css";

interface ReplayScreenProps {
  replay: OpenedReplay;
  /** Names the table, file or puzzle that the replay comes from. */
  source: string;
  onBack: () => void;
  /** Extra buttons for the top bar. */
  children?: ComponentChildren;
}

export function ReplayScreen(props: ReplayScreenProps) {
  const whileShown = useWhileShown();
  const [analysis] = useState(() => new Analysis(props.replay, whileShown));
  const given = movesBeforeTry(query.value, analysis.round.moves);
  useEffect(() => {
    if (given) analysis.playing.value = false;
  }, [!given]);
  if (given) return <Try key={given.join()} analysis={analysis} given={given} />;
  const onTry = () => goTo(addressOfTry(analysis.beforeTry, analysis.round.moves));
  return <AnalysisBoard {...props} analysis={analysis} onTry={onTry} />;
}

function Try({ analysis, given }: { analysis: Analysis; given: string[] }) {
  const { played, names } = analysis.replay;
  const deal = { ...played, moves: given };
  const puzzle = usePuzzle(deal, {
    attempts: replayAttempts,
    id: idOf(deal),
    names,
    knownWin: analysis.winAfter(given),
  });
  const toReplay = () => goTo(addressOfReplay());
  return (
    <PuzzleScreen
      puzzle={puzzle}
      title={t("fringers.replay.yourTry")}
      onBack={toReplay}
      backWords={t("fringers.replay.toReplay")}
    />
  );
}

function AnalysisBoard(props: ReplayScreenProps & { analysis: Analysis; onTry: () => void }) {
  const { analysis, replay } = props;
  const [point, branch] = [analysis.point.value, analysis.branch.value];
  const playing = analysis.playing.value;
  const roomy = useMedia("(min-width: 700px) and (min-height: 600px)");
  const [reviewOpen, setReviewOpen] = useState(false);
  const step = (moves: number) => () => analysis.seek(analysis.point.value + moves);
  useShortcuts({
    arrowleft: step(-1),
    arrowright: step(1),
    home: step(-Infinity),
    end: step(Infinity),
    " ": () => analysis.togglePlaying(),
    n: () => analysis.seekNextMistake(),
    b: () => analysis.showBetterWay(),
    escape: () => branch && analysis.seekInRound(branch.origin),
  });
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => analysis.advance(), analysis.stepMs);
    return () => clearTimeout(timer);
  }, [playing, point]);

  const pass = passTo(point, analysis.timeline);
  const tone = branch && point > branch.fork ? "best" : analysis.mistake ? "slip" : "plain";
  const close = () => setReviewOpen(false);
  return (
    <main class={roomy ? "fixed-screen replay replay-roomy" : "fixed-screen replay"}>
      <div class="board-bar">
        <Button icon="back" label={t("common.back")} onClick={props.onBack} />
        <h1>
          {t("fringers.replay.title")}
          <small class="name">{props.source}</small>
        </h1>
        {props.children}
        {!roomy && (
          <Button
            icon="list"
            label={t("fringers.replay.review")}
            onClick={() => setReviewOpen(true)}
          />
        )}
      </div>
      <Board
        passing={analysis.passing}
        names={replay.names}
        arrow={pass ? { pass, tone } : undefined}
      />
      <Caption analysis={analysis} onTry={props.onTry} />
      <Scrubber analysis={analysis} />
      {roomy && (
        <section class="panel stack review" aria-label={t("fringers.replay.review")}>
          <RoundReview analysis={analysis} />
        </section>
      )}
      <p class="board-keys small-print">{t("fringers.replay.keys")}</p>
      {reviewOpen && (
        <Sheet title={t("fringers.replay.review")} onClose={close}>
          <RoundReview analysis={analysis} onSeek={close} />
        </Sheet>
      )}
    </main>
  );
}
