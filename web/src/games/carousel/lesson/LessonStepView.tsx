import { useEffect, useState } from "preact/hooks";
import { t } from "../../../locales";
import { useStudy } from "../../../net/useStudy";
import { play } from "../../../sound";
import { Button } from "../../../ui/controls/Button";
import { useChange } from "../../../ui/hooks/useChange";
import { useArrivalFocus } from "../../../ui/page/useArrivalFocus";
import { NumberButtons } from "../counting/NumberButtons";
import { type AskedStep, explain, questionOf, workedOut } from "./askedStep";
import { atFirst, CountingDemo } from "./CountingDemo";

interface Props {
  step: AskedStep;
  /** The numbers given as answers so far. */
  tried: readonly number[];
  /** Whether the last of them is right. */
  solved: boolean;
  /** Whether a new question is loading. */
  renewing?: boolean;
  onAnswer: (number: number) => unknown;
  onAnother?: () => void;
  onNext: () => void;
}

/** After each answer, the demo shows the question's own ride. */
export function LessonStepView({ step, tried, solved, onAnswer, ...onward }: Props) {
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const last = tried.at(-1);
  const question = questionOf(step);
  const worked = workedOut(step);
  const [counted, setCounted] = useState(last === undefined ? atFirst(step) : worked);
  const playing = useStudy("carousel/count", counted);
  // Fetched in advance, so that an answer gets its picture and explanation at once.
  const working = useStudy("carousel/count", worked);
  const showsWorked = JSON.stringify(counted) === JSON.stringify(worked);
  const counting = showsWorked && working.answer ? working : playing;
  const pictured = showsWorked && counting.fresh && counting.answer !== undefined;
  // On a small screen the question covers the bottom of the picture until the page is scrolled.
  const hasPicture = counting.answer !== undefined;
  useEffect(() => heading.current?.scrollIntoView(), [hasPicture]);
  useEffect(() => {
    if (pictured && last !== undefined) scrollTo(0, document.body.scrollHeight);
  }, [pictured, last]);

  useChange(tried.length, () => {
    setCounted(worked);
    play(solved ? "handDone" : "land");
  });

  return (
    <div class="lesson-step">
      <div class="lesson-telling">
        <h2 ref={heading} tabIndex={-1}>
          {t(`carousel.lesson.topics.${step.topic}.title`)}
        </h2>
        <p>{t(`carousel.lesson.topics.${step.topic}.tells`)}</p>
      </div>
      <CountingDemo
        step={step}
        answered={last !== undefined}
        counted={counted}
        counting={counting}
        setCounted={setCounted}
      />
      <div class="panel stack lesson-asking" data-occasion={tried.length}>
        <h3>{question}</h3>
        {solved ? (
          <Praise reason={working.answer && explain(step.topic, working.answer)} {...onward} />
        ) : (
          <>
            <p role="status" class="lesson-wrong">
              {last !== undefined && (
                <>
                  <b>{t("carousel.lesson.wrong", { number: last })}</b>{" "}
                  {pictured && t("carousel.lesson.seePicture")} {t("carousel.lesson.tryAgain")}
                </>
              )}
            </p>
            <NumberButtons
              label={question}
              numbers={step.options}
              spent={tried}
              onPick={onAnswer}
            />
          </>
        )}
      </div>
    </div>
  );
}

type PraiseProps = Pick<Props, "renewing" | "onAnother" | "onNext"> & { reason?: string };

function Praise({ reason, renewing, onAnother, onNext }: PraiseProps) {
  const praise = useArrivalFocus<HTMLParagraphElement>();
  return (
    <>
      <p ref={praise} tabIndex={-1} class="lesson-praise">
        <b>{t("carousel.lesson.right")}</b> {reason}
      </p>
      <div class="button-row">
        {onAnother && (
          <Button busy={renewing} onClick={onAnother}>
            {t("carousel.lesson.another")}
          </Button>
        )}
        <Button kind="primary" onClick={onNext}>
          {t("carousel.lesson.next")}
        </Button>
      </div>
    </>
  );
}
