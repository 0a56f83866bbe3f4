import { useLayoutEffect, useState } from "preact/hooks";
import { currentPath, goTo, query, redirect } from "../../../browser/address";
import { currentAddress } from "../../../browser/tab";
import { t } from "../../../locales";
import { useStudy } from "../../../net/useStudy";
import { useChange } from "../../../ui/hooks/useChange";
import { PageHeader } from "../../../ui/page/PageHeader";
import { QUESTION_TOPICS as TOPICS } from "../constants.gen";
import { BadLinkPage } from "../explorer/ExplorerLayout";
import { NoAnswerPanel } from "../explorer/NoAnswer";
import { RideCard } from "../explorer/RideCard";
import { SolvedRide } from "../explorer/SolvedRide";
import { trialPath } from "../questions/questionLinks";
import { readLink } from "../setup/rideOfQuery";
import { LessonStepView } from "./LessonStepView";
import { Secret, StartAgain } from "./Secret";
import { drawSeed, noteAnswer, savedLesson, triedAt } from "./savedLesson";
import { readStop, type StopAt, stepPath } from "./stops";
import { Trail } from "./Trail";
import "./LessonPage.css";

export default function LessonPage() {
  const title = t("carousel.pages.lesson");
  const [firstSeed] = useState(drawSeed);
  const { seed = firstSeed } = savedLesson.value;
  const [finished, setFinished] = useState(false);
  const read = readLink(() =>
    readStop(currentPath.value, query.value, currentAddress().hash, savedLesson.peek().step),
  );
  const at = "link" in read && read.link.at;
  useChange(at, (before) => before === "set-up" && setFinished(false));
  if ("problem" in read) return <BadLinkPage title={title} problem={read.problem} />;
  const stop = read.link;
  if (stop.at === "moved") return <Redirect to={stop.to} />;
  if (stop.at === "ride") return <SolvedRide {...stop} />;

  function openStep(step: number) {
    savedLesson.change({ seed, step });
    setFinished(step === TOPICS.length);
    goTo(stepPath(step));
  }

  return (
    <div class="page lesson-page">
      <PageHeader title={title} back="" />
      <Trail stop={stop} onStep={openStep} />
      {stop.at === "step" ? (
        <Step index={stop.index} seed={seed} onNext={() => openStep(stop.index + 1)} />
      ) : stop.at === "set-up" ? (
        <main class="stack explorer">
          <Secret finished={finished} />
          <RideCard {...stop} />
          <StartAgain />
        </main>
      ) : (
        <main class="stack explorer">
          <Question {...stop} />
          <p class="small-print">{t("carousel.questions.credit")}</p>
        </main>
      )}
    </div>
  );
}

function Redirect({ to }: { to: string }) {
  useLayoutEffect(() => redirect(to), [to]);
  return null;
}

function Step({ index, seed, onNext }: { index: number; seed: number; onNext: () => void }) {
  const asked = useStudy("carousel/lesson", { seed });
  const step = asked.answer?.steps[index];
  const shown = asked.question?.seed ?? seed;
  return (
    <main class="stack lesson">
      {step ? (
        <LessonStepView
          key={`${index} ${shown}`}
          step={step}
          tried={triedAt(shown, step)}
          solved={triedAt(shown, step).at(-1) === step.answer}
          renewing={!asked.fresh}
          onAnswer={(number) => noteAnswer(shown, step, number)}
          onAnother={() => savedLesson.change({ seed: drawSeed() })}
          onNext={onNext}
        />
      ) : (
        <NoAnswerPanel asked={asked} />
      )}
    </main>
  );
}

function Question(stop: StopAt<"question" | "trial">) {
  const { question } = stop;
  const asked = useStudy("carousel/questions", {});
  const setup = asked.answer?.rides[question - 1];
  if (!setup) return <NoAnswerPanel asked={asked} />;
  if (stop.at === "question") return <RideCard key={question} {...stop} setup={setup} />;
  return <Redirect to={trialPath(setup, stop.rider, { question, guess: true }, stop.choices)} />;
}
