import { useEffect, useState } from "preact/hooks";
import { t } from "../../../locales";
import { addressee } from "../../../locales/format";
import { isBadRequest } from "../../../net/api";
import type { Refused } from "../../../net/protocol.gen";
import { whyNoAnswer } from "../../../net/request";
import { Button } from "../../../ui/controls/Button";
import { useDelayed } from "../../../ui/hooks/useDelayed";
import { useBusy } from "../../../ui/input/useBusy";
import { useShortcuts } from "../../../ui/input/useShortcuts";
import { LoadingPage, ProblemNote } from "../../../ui/page/LoadingPage";
import { useArrivalFocus } from "../../../ui/page/useArrivalFocus";
import { NumberButtons } from "../counting/NumberButtons";
import { ChoiceButtons, PracticeBoard } from "../practice/PracticeBoard";
import type { PracticeRide } from "../practice/PracticeRide";
import { usePracticeRide } from "../practice/usePracticeRide";
import type { Attempt } from "./Attempt";
import {
  type Exits,
  type HiddenStar,
  type Puzzle,
  riddenOf,
  stageTitle,
  wizardOf,
} from "./entries";
import type { Answer } from "./savedAttempts";
import { childCalled, lookOf } from "./savedStars";
import { type Outcome, Verdict } from "./Verdict";
import { Ways } from "./Ways";
import "./PuzzleRide.css";

/** Lets the gold ring reach its rider before the verdict covers it. */
const VERDICT_MS = 900;
/** After this long without a mark, the page says that it is waiting. */
const SLOW_MS = 1000;

interface Props {
  entry: Puzzle;
  /** The child's. */
  name: string;
  attempt: Attempt;
  exits: Exits;
  hidden?: HiddenStar;
}

function prompt(
  ride: PracticeRide,
  entry: Puzzle,
  said: number | undefined,
  awaited: boolean,
): string {
  if (awaited) return t("common.loading");
  if (said !== undefined && entry.stage.task === "predict")
    return t("carousel.curriculum.predicted", { position: said });
  const choose = ride.frame.value?.may_pass ? "carousel.yourTurn" : "carousel.mustTake";
  const now = ride.awaitsChoice.value
    ? t(choose, addressee(null))
    : t("carousel.curriculum.riding");
  return said === undefined ? now : `${t("carousel.curriculum.promised", { passes: said })} ${now}`;
}

export function PuzzleRide({ entry, name, attempt, exits, hidden }: Props) {
  const { setup, stage } = entry;
  const { task } = stage;
  const [left] = useState(attempt.unmarked.at(-1));
  const [answer, setAnswer] = useState(left);
  const [started, setStarted] = useState(left?.noMore === false);
  const ride = usePracticeRide(
    { ...riddenOf(entry), choices: left?.choices },
    left?.noMore ?? true,
  );
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [marking, mark] = useBusy();
  const [markRefusal, setMarkRefusal] = useState<Refused | null>(null);
  const refusal = markRefusal ?? ride.refusal.value;
  const frame = ride.frame.value;
  const said = answer?.said;
  const heading = useArrivalFocus<HTMLHeadingElement>(frame && !started);

  function give(given: Answer) {
    attempt.keep(given, answer);
    setAnswer(given);
  }

  function submit(given: Answer) {
    mark(async () => {
      setMarkRefusal(null);
      const choices = given.noMore ? undefined : ride.choices;
      const marked = await attempt.submit(given, ride.choices, setMarkRefusal);
      setOutcome(marked && { marked, said, choices, winner: frame?.winner ?? null });
    });
  }

  function start(number?: number) {
    const choices = task === "predict" ? entry.taking : "";
    give({ said: number, choices, noMore: false });
    setStarted(true);
    void ride.replay(choices);
  }

  function stopRiding() {
    setStarted(false);
    setMarkRefusal(null);
    void ride.standStill();
  }

  function sayNoMore() {
    const given = { choices: "", noMore: true };
    give(given);
    stopRiding();
    submit(given);
  }

  function retry() {
    setOutcome(null);
    stopRiding();
  }

  function askAgain() {
    if (refusal && isBadRequest(refusal)) {
      attempt.dropRides();
      retry();
    } else if (markRefusal && answer) submit(answer);
    else void ride.askAgain();
  }

  const asking = marking || ride.asking.value;
  const awaited = useDelayed(asking, SLOW_MS) && asking;
  const ended = useDelayed(frame?.over === true, VERDICT_MS) && frame?.over === true;
  useEffect(() => void (ended && answer && submit(answer)), [ended]);
  useEffect(() => void (left?.noMore && submit(left)), []);

  const label = hidden?.label ?? t("carousel.curriculum.stop", { number: entry.number });
  const title = t("common.labelled", { label, value: stageTitle(stage) });
  const problem = refusal && { words: whyNoAnswer(refusal) };
  const again = <Button onClick={askAgain}>{t("common.tryAgain")}</Button>;
  if (!frame) {
    return (
      <LoadingPage title={title} problem={problem}>
        {again}
      </LoadingPage>
    );
  }

  const mayStop = task === "possible" || (task === "every" && attempt.found.length > 0);
  const noMore = mayStop && (
    <Button busy={marking} onClick={sayNoMore}>
      {task === "every" ? t("carousel.curriculum.thatsAll") : t("carousel.curriculum.impossible")}
    </Button>
  );
  const asksNumber = task === "predict" || task === "fewest";
  const numbers = Array.from(
    { length: setup.positions },
    (_, index) => index + Number(task === "predict"),
  );
  const wizard = wizardOf(stage);
  return (
    <PracticeBoard
      ride={ride}
      title={title}
      names={[name, wizard?.name ?? ""]}
      looks={[lookOf(childCalled(name))]}
      marker={hidden ? hidden.hinted : task !== "predict" && (!asksNumber || started)}
      corner={
        <>
          {hidden?.hintButton}
          <Button icon="close" label={exits.leaveWords} onClick={exits.leave} />
        </>
      }
    >
      {!started && (
        <small>
          <b>{label}.</b>{" "}
          {t("carousel.curriculum.facts", { riders: setup.positions, rings: setup.rings })}{" "}
          {t("carousel.ridesAt", { ...addressee(null), position: setup.players[0] ?? 1 })}
          {wizard && ` ${t("common.labelled", { label: wizard.name, value: wizard.trait })}`}
        </small>
      )}
      <h2 ref={heading} tabIndex={-1} class="path-prompt">
        {started ? prompt(ride, entry, said, awaited) : t(`carousel.curriculum.tasks.${task}`)}
      </h2>
      <Ways label={t("carousel.curriculum.found")} ways={attempt.found} />
      {problem ? (
        <>
          <ProblemNote {...problem} />
          {again}
        </>
      ) : started ? (
        <Riding
          ride={ride}
          watching={task === "predict"}
          onChoose={(choices) => give({ said, choices, noMore: false })}
        />
      ) : asksNumber ? (
        <NumberButtons
          label={t(`carousel.curriculum.tasks.${task}`)}
          numbers={numbers}
          onPick={start}
        />
      ) : (
        <Button kind="primary" disabled={marking} onClick={() => start()}>
          {t("carousel.curriculum.start")}
        </Button>
      )}
      {!frame.over && !problem && noMore}
      {outcome && (
        <Verdict {...{ entry, exits, attempt, outcome, hidden }} onRetry={retry}>
          {noMore}
        </Verdict>
      )}
    </PracticeBoard>
  );
}

interface RidingProps {
  ride: PracticeRide;
  watching: boolean;
  onChoose: (choices: string) => void;
}

function Riding({ ride, watching, onChoose }: RidingProps) {
  useShortcuts(watching ? { f: () => ride.hurry() } : {});
  if (!watching) return <ChoiceButtons ride={ride} onChoose={onChoose} />;
  return (
    <Button icon="last" aria-disabled={!ride.rolling.value} onClick={() => ride.hurry()}>
      {t("carousel.hurry")}
    </Button>
  );
}
