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
  const { step, learnt } = savedLesson.value;
  const parts = [
    ["learn", stepPath(step < TOPICS.length ? step : 0)],
    ["ride", ANY_RIDE_PATH],
    ["think", QUESTIONS_PATH],
  ] as const;
  return (
    <nav class="lesson-trail" aria-label={t("carousel.pages.lesson")}>
      <ol class="lesson-parts">
        {parts.map(([part, path], index) => (
          <li key={part}>
            <button
              type="button"
              aria-current={part === PART_OF[stop.at]}
              onClick={() => part === PART_OF[stop.at] || goTo(path)}
            >
              <b aria-hidden="true">{index + 1}</b> {t(`carousel.lesson.parts.${part}`)}
            </button>
          </li>
        ))}
      </ol>
      {stop.at === "step" && (
        <ol class="lesson-steps">
          {TOPICS.map((topic, index) => (
            <Ring
              key={topic}
              label={t("carousel.lesson.step", { number: index + 1, steps: TOPICS.length })}
              title={t(`carousel.lesson.topics.${topic}.title`)}
              gold={learnt.includes(topic)}
              current={index === stop.index}
              onOpen={() => onStep(index)}
            />
          ))}
        </ol>
      )}
      {stop.at === "question" && (
        <ol class="lesson-steps">
          {QUESTIONS.map((number) => (
            <Ring
              key={number}
              label={t("carousel.questions.number", { number })}
              title={t(`carousel.questions.${number}.title`)}
              number={number}
              current={number === stop.question}
              onOpen={() => goTo(questionPath(number))}
            />
          ))}
        </ol>
      )}
    </nav>
  );
}

interface RingProps {
  label: string;
  title: string;
  number?: number;
  gold?: boolean;
  current: boolean;
  onOpen: () => void;
}

function Ring({ label, title, number, gold, current, onOpen }: RingProps) {
  return (
    <li>
      <button
        type="button"
        title={title}
        aria-label={t("common.labelled", { label, value: title })}
        aria-current={current && "step"}
        onClick={() => current || onOpen()}
      >
        <MetalRingIcon kind={gold ? "gold" : "silver"} />
        {number && <b>{number}</b>}
      </button>
    </li>
  );
}
