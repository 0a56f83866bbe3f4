import type { Task } from "../../../gatherings/game";
import { t } from "../../../locales";
import { addressee } from "../../../locales/format";
import { MISCONCEPTIONS, QUESTION_TOPICS, SET_TOPICS } from "../constants.gen";
import { isAboutPassing, questionOf } from "../lesson/askedStep";

export function topicTitle(topic: string): string {
  const asked = QUESTION_TOPICS.find((each) => each === topic);
  if (asked) return t(`carousel.classwork.topics.${asked}`);
  const stage = SET_TOPICS.find((each) => each === topic);
  return stage && stage !== "lesson"
    ? t(`carousel.curriculum.stages.${stage}`)
    : t("carousel.classwork.lessonSteps");
}

/** Whole, since no lesson stands around it. */
export function taskWords(task: Task): string {
  const { positions: riders, rings, players } = task.setup;
  const facts = t("carousel.curriculum.facts", { riders, rings });
  if (task.type === "carousel-puzzle") {
    const place = t("carousel.ridesAt", { ...addressee(null), position: players[0] });
    return `${facts} ${place} ${t(`carousel.curriculum.tasks.${task.task}`)}`;
  }
  if (isAboutPassing(task)) return `${facts} ${questionOf(task)}`;
  if (task.topic === "clock" || task.topic === "remainder") return questionOf(task);
  return `${facts} ${t("carousel.classwork.whoWins")}`;
}

export function misconceptionWords(name: string): { title: string; advice: string } {
  const known = MISCONCEPTIONS.find((each) => each === name);
  return {
    title: known ? t(`carousel.classwork.misconceptions.${known}.title`) : name,
    advice: known ? t(`carousel.classwork.misconceptions.${known}.advice`) : "",
  };
}
