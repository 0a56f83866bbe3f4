import { goTo } from "../../../browser/address";
import { t } from "../../../locales";
import { MetalRingIcon } from "../art/MetalRingIcon";
import { QUESTION_TOPICS as TOPICS } from "../constants.gen";
import { QUESTIONS, QUESTIONS_PATH, questionPath } from "../questions/questionLinks";
import { savedLesson } from "./savedLesson";
import { ANY_RIDE_PATH, type StopAt, stepPath } from "./stops";
import "./Trail.css";

const PART_OF = { step: "learn", "set-up": "ride", question: "think", trial: "think" } as const;

interface Props {
  stop: StopAt<keyof typeof PART_OF>;
  onStep: (index: number) => void;
}

/** The lesson's three parts in their order, and a ring for each stop of the open one. */
export function Trail({ stop, onStep }: Props) {
  const { step } = savedLesson.value;
  const parts = [
    ["learn", stepPath(step < TOPICS.length ? step : 0)],
    ["ride", ANY_RIDE_PATH],
    ["think", QUESTIONS_PATH],
  ] as const;
  const open = PART_OF[stop.at];
  return (
    <nav class="lesson-trail" aria-label={t("carousel.pages.lesson")}>
      <div class="lesson-parts">
        {parts.map(([part, path], index) => (
          <button
            key={part}
            type="button"
            aria-current={part === open}
            onClick={() => part === open || goTo(path)}
          >
            <b aria-hidden="true">{index + 1}</b> {t(`carousel.lesson.parts.${part}`)}
          </button>
        ))}
      </div>
      <div class="lesson-steps">
        {ringsOf(stop).map(({ label, value, current, face }, index) => (
          <button
            key={value}
            type="button"
            aria-label={t("common.labelled", { label, value })}
            aria-current={current && "step"}
            onClick={() =>
              current || (open === "learn" ? onStep(index) : goTo(questionPath(index + 1)))
            }
          >
            {face}
          </button>
        ))}
      </div>
    </nav>
  );
}

function ringsOf(stop: Props["stop"]) {
  if (stop.at === "step") {
    return TOPICS.map((topic, index) => ({
      label: t("carousel.lesson.step", { number: index + 1, steps: TOPICS.length }),
      value: t(`carousel.lesson.topics.${topic}.title`),
      current: index === stop.index,
      face: <MetalRingIcon kind={savedLesson.value.learnt.includes(topic) ? "gold" : "silver"} />,
    }));
  }
  if (stop.at === "set-up") return [];
  return QUESTIONS.map((number) => ({
    label: t("carousel.questions.number", { number }),
    value: t(`carousel.questions.${number}.title`),
    current: number === stop.question,
    face: <b>{number}</b>,
  }));
}
