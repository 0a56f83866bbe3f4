import { useLayoutEffect, useState } from "preact/hooks";
import { numbered, t } from "../../../locales";
import { whyNoAnswer } from "../../../net/request";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { Link } from "../../../ui/controls/Link";
import { Confetti } from "../../../ui/display/Confetti";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { LoadingPage } from "../../../ui/page/LoadingPage";
import { PageHeader } from "../../../ui/page/PageHeader";
import { useArrivalFocus } from "../../../ui/page/useArrivalFocus";
import { CarouselCover } from "../art/CarouselCover";
import { MetalRingIcon } from "../art/MetalRingIcon";
import { LessonStepView } from "./LessonStepView";
import { drawSeed, noteAnswer, savedLesson, triedAt } from "./savedLesson";
import "./LessonPage.css";

export default function LessonPage() {
  const title = t("carousel.pages.lesson");
  const [firstSeed] = useState(drawSeed);
  const { seed = firstSeed, learnt } = savedLesson.value;
  // Each tab has its own step.
  const [index, setIndex] = useState(savedLesson.peek().step);
  const asked = useStudy("carousel/lesson", { seed });
  const { answer: lesson, question: shown, refusal, fresh } = asked;
  useLayoutEffect(() => scrollTo(0, 0), [index]);

  function open(step: number) {
    setIndex(step);
    savedLesson.change({ seed, step });
  }

  function startAgain() {
    setIndex(0);
    savedLesson.change({ seed: drawSeed(), step: 0, learnt: [], tried: {} });
  }

  if (!lesson || !shown) {
    return (
      <LoadingPage
        title={title}
        problem={refusal && fresh ? { words: whyNoAnswer(refusal) } : null}
      >
        <Button onClick={asked.askAgain}>{t("common.tryAgain")}</Button>
      </LoadingPage>
    );
  }
  const step = lesson.steps[index];
  return (
    <div class="page lesson-page">
      <PageHeader title={title} back="" />
      <main class="stack lesson">
        <ol class="lesson-steps">
          {lesson.steps.map(({ topic }, place) => (
            <li key={topic}>
              <button
                type="button"
                aria-label={t("common.labelled", {
                  label: t("carousel.lesson.step", {
                    number: place + 1,
                    steps: lesson.steps.length,
                  }),
                  value: t(`carousel.lesson.topics.${topic}.title`),
                })}
                aria-current={place === index && "step"}
                onClick={() => open(place)}
              >
                <MetalRingIcon kind={learnt.includes(topic) ? "gold" : "silver"} />
              </button>
            </li>
          ))}
        </ol>
        {step ? (
          <LessonStepView
            key={`${index} ${shown.seed}`}
            step={step}
            tried={triedAt(shown.seed, step)}
            solved={triedAt(shown.seed, step).at(-1) === step.answer}
            renewing={!fresh}
            onAnswer={(number) => noteAnswer(shown.seed, step, number)}
            onAnother={() => savedLesson.change({ seed: drawSeed() })}
            onNext={() => open(index + 1)}
          />
        ) : (
          <Ending onAgain={startAgain} />
        )}
      </main>
    </div>
  );
}

function Ending({ onAgain }: { onAgain: () => void }) {
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const confirm = useConfirm();

  async function again() {
    const question = {
      title: t("carousel.lesson.end.sure.title"),
      loss: t("carousel.lesson.end.sure.loss"),
      yes: t("carousel.lesson.end.sure.yes"),
    };
    if (savedLesson.peek().learnt.length === 0 || (await confirm(question))) onAgain();
  }

  return (
    <div class="panel stack narrow">
      <CarouselCover />
      <h2 ref={heading} tabIndex={-1}>
        {t("carousel.lesson.end.title")}
      </h2>
      <ul class="stack lesson-points">
        {numbered("carousel.lesson.end.points").map((point) => (
          <li key={point}>
            <MetalRingIcon kind="gold" />
            {point}
          </li>
        ))}
      </ul>
      <Link to="carousel/path" class="button button-primary">
        {t("carousel.lesson.end.path")}
      </Link>
      <Button onClick={again}>{t("carousel.lesson.end.again")}</Button>
      <Confetti />
    </div>
  );
}
