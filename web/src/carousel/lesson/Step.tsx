import { useState } from "preact/hooks";
import { lessonText } from "../../locales/lesson";
import type { LessonStep } from "../../net/protocol.gen";
import { play } from "../../sound";
import { Button } from "../../ui/Button";
import { useArrivalFocus } from "../../ui/useArrivalFocus";
import { NumberButtons } from "../counting/NumberButtons";
import { useCount } from "../counting/useCount";
import { Toy } from "./Toy";
import { explain, workedOut } from "./working";

interface Props {
  step: LessonStep;
  onRight: () => void;
  onAnother: () => void;
  onNext: () => void;
}

export function Step({ step, onRight, ...onward }: Props) {
  const words = lessonText();
  const { title, tells, asks } = words.topics[step.topic];
  const [tried, setTried] = useState<number[]>([]);
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const last = tried.at(-1);
  const question = asks(step.setup, step.passes);

  function answer(number: number) {
    setTried([...tried, number]);
    play(number === step.answer ? "handDone" : "land");
    if (number === step.answer) onRight();
  }

  return (
    <div class="lesson-step">
      <div class="lesson-telling">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <p>{tells}</p>
      </div>
      <Toy step={step} answers={tried.length} />
      <div class="panel stack lesson-asking">
        <h3>{question}</h3>
        {last === step.answer ? (
          <Praise step={step} {...onward} />
        ) : (
          <>
            <NumberButtons label={question} numbers={step.options} spent={tried} onPick={answer} />
            <p role="status">{last !== undefined && words.wrong(last)}</p>
          </>
        )}
      </div>
    </div>
  );
}

function Praise({ step, onAnother, onNext }: Omit<Props, "onRight">) {
  const words = lessonText();
  const count = useCount(workedOut(step));
  const praise = useArrivalFocus<HTMLParagraphElement>();
  return (
    <>
      <p ref={praise} tabIndex={-1} class="lesson-praise">
        <b>{words.right}</b> {count && explain(step.topic, count)}
      </p>
      <div class="button-row">
        <Button onClick={onAnother}>{words.another}</Button>
        <Button kind="primary" onClick={onNext}>
          {words.next}
        </Button>
      </div>
    </>
  );
}
