import { useEffect, useMemo, useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { text } from "../../locales";
import { pathText } from "../../locales/path";
import type { ChildProgress as Child } from "../../net/protocol.gen";
import { Button } from "../../ui/Button";
import { useArrivalFocus } from "../../ui/useArrivalFocus";
import { useDelayed } from "../../ui/useDelayed";
import { useShortcuts } from "../../ui/useShortcuts";
import { Waiting } from "../../ui/Waiting";
import { NumberButtons } from "../counting/NumberButtons";
import { ChoiceButtons, PracticeBoard } from "../practice/PracticeBoard";
import type { PracticeRide } from "../practice/PracticeRide";
import { usePracticeRide } from "../practice/usePracticeRide";
import { Attempt } from "./Attempt";
import { PATH_PAGE, type Stop, stageTitle, wizardOf } from "./stops";
import { type Outcome, Verdict } from "./Verdict";
import { Ways } from "./Ways";
import "./PuzzleRide.css";

/** The gold ring is seen going to its rider before the verdict covers it. */
const VERDICT_MS = 900;

interface Props {
  stop: Stop;
  next: Stop | undefined;
  child: Child;
}

function prompt(ride: PracticeRide, stop: Stop, said: number | undefined): string {
  const words = pathText();
  const { yourTurn, mustTake } = text().carousel;
  if (said !== undefined && stop.stage.task === "predict") return words.predicted(said);
  const choose = ride.frame.value?.may_pass ? yourTurn : mustTake;
  const now = ride.awaitsChoice.value ? choose(null) : words.riding;
  return said === undefined ? now : `${words.promised(said)} ${now}`;
}

export function PuzzleRide({ stop, next, child }: Props) {
  const words = pathText();
  const { setup, stage } = stop;
  const { task } = stage;
  const ride = usePracticeRide({ setup, wizard: stage.wizard }, true);
  const attempt = useMemo(() => Attempt.of(child.name, stop.id), []);
  const [started, setStarted] = useState<{ said?: number } | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [marking, setMarking] = useState(false);
  const [failed, setFailed] = useState(false);
  const frame = ride.frame.value;
  const said = started?.said;
  const heading = useArrivalFocus<HTMLHeadingElement>(frame && !started);

  async function submit(no_more: boolean) {
    if (marking) return;
    const choices = no_more ? undefined : ride.choices;
    setMarking(true);
    const marked = await attempt.submit({ number: said, no_more }, choices);
    setMarking(false);
    setFailed(!marked);
    if (marked) setOutcome({ marked, said, choices, winner: frame?.winner ?? null });
  }

  function start(number?: number) {
    setStarted({ said: number });
    void ride.replay(task === "predict" ? stop.taking : "");
  }

  function reset() {
    setOutcome(null);
    setStarted(null);
    void ride.standStill();
  }

  const ended = useDelayed(frame?.over === true, VERDICT_MS) && frame?.over === true;
  // A ride may roll to its end behind the verdict on "it can't be done", which then stands.
  useEffect(() => void (ended && !outcome && submit(false)), [ended]);

  const title = `${words.stop(stop.number)}: ${stageTitle(stage)}`;
  if (!frame)
    return (
      <Waiting title={title} trouble={null}>
        {null}
      </Waiting>
    );

  const mayStop = task === "possible" || (task === "every" && attempt.found.value.length > 0);
  const noMore = mayStop && (
    <Button onClick={() => submit(true)}>
      {task === "every" ? words.thatsAll : words.impossible}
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
      names={[child.name, wizard?.name ?? ""]}
      marker={task !== "predict" && (!asksNumber || started !== null)}
      corner={<Button icon="close" label={words.toPath} onClick={() => goTo(PATH_PAGE)} />}
    >
      {!started && (
        <small>
          <b>{words.stop(stop.number)}.</b> {words.facts(setup.positions, setup.rings)}{" "}
          {text().carousel.ridesAt(null, setup.players[0] ?? 1)}
          {wizard && ` ${wizard.name}: ${wizard.trait}`}
        </small>
      )}
      <h2 ref={heading} tabIndex={-1} class="path-prompt">
        {started ? prompt(ride, stop, said) : words.tasks[task]}
      </h2>
      <Ways label={words.found} ways={attempt.found.value} />
      {started ? (
        <Riding
          ride={ride}
          watching={task === "predict"}
          unmarked={ended && failed}
          onMark={() => submit(false)}
        />
      ) : asksNumber ? (
        <NumberButtons label={words.tasks[task]} numbers={numbers} onPick={start} />
      ) : (
        <Button kind="primary" onClick={() => start()}>
          {words.start}
        </Button>
      )}
      {!frame.over && noMore}
      {outcome && (
        <Verdict stop={stop} next={next} attempt={attempt} outcome={outcome} onRetry={reset}>
          {noMore}
        </Verdict>
      )}
    </PracticeBoard>
  );
}

interface RidingProps {
  ride: PracticeRide;
  watching: boolean;
  /** Whether the ride has ended and the server could not be asked about it. */
  unmarked: boolean;
  onMark: () => void;
}

function Riding({ ride, watching, unmarked, onMark }: RidingProps) {
  useShortcuts(watching ? { f: () => ride.hurry() } : {});
  if (unmarked) return <Button onClick={onMark}>{text().puzzle.again}</Button>;
  if (!watching) return <ChoiceButtons ride={ride} />;
  return (
    <Button icon="last" aria-disabled={!ride.rolling.value} onClick={() => ride.hurry()}>
      {text().carousel.hurry}
    </Button>
  );
}
