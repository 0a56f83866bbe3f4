/** The Ring Game in a class. */

import type { Classwork } from "../../../gatherings/game";
import { numbered, t } from "../../../locales";
import { Toggle } from "../../../ui/controls/fields";
import { Name } from "../../../ui/display/Name";
import { RiderPortrait } from "../art/RiderPortrait";
import { LESSON_STEPS, NO_MORE, QUESTION_TOPICS, SET_TOPICS } from "../constants.gen";
import { Letters } from "../explorer/Letters";
import { LookCard } from "../setup/LookCard";
import { QuestionPicture, Working } from "./pictures";
import { TaskView } from "./TaskView";
import { misconceptionWords, taskWords, topicTitle } from "./words";

/** A number, a ride's choices, both, or that there is no other way. */
function Said({ said }: { said: string }) {
  if (said === NO_MORE) return t("carousel.classwork.noMore");
  const [, number, choices] = /^(\d*) ?([TP]*)$/.exec(said) ?? [];
  return (
    <>
      {number && <b>{number}</b>} {choices && <Letters sequence={choices} />}
    </>
  );
}

export const CLASSWORK: Classwork = {
  setTopics: SET_TOPICS,
  questionTopics: QUESTION_TOPICS,
  lesson: () =>
    LESSON_STEPS.map(({ phase, minutes, kind }, step) => ({
      title: t(`carousel.classwork.phases.${phase}`),
      minutes,
      kind,
      note: numbered("carousel.classwork.notes")[step] ?? "",
    })),
  topicTitle,
  taskWords,
  misconceptionWords,
  choices: (question) => ("options" in question ? question.options.map(String) : []),
  answerFor: (choice) => ({ number: Number(choice) }),
  TaskView,
  QuestionPicture,
  Working,
  Said,
  PairOptions: ({ options, change }) => (
    <Toggle
      label={t("carousel.options.workItOut")}
      help={t("carousel.classwork.workItOutHelp")}
      value={options.game === "carousel" && !!options.work_it_out}
      onChange={(work_it_out) => change({ work_it_out })}
    />
  ),
  Portrait: RiderPortrait,
  LookPicker: ({ name, ...choice }) => (
    <LookCard
      player={0}
      name={<Name>{name}</Name>}
      label={t("carousel.setup.riderOf", { name })}
      {...choice}
    />
  ),
};
