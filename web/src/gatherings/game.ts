/** What a game provides for a class or a party. */

import type { ComponentChildren, ComponentType } from "preact";
import type { ActivityView, OwnTry, PartyView, SendAnswer } from "../net/protocol.gen";
import type { Game, GameName, Games } from "../table/game";
import type { GatheringAnswer } from "./GatheringClient";

export type Task = ActivityView["tasks"][number];

export interface TaskProps {
  task: Task;
  /** Of this child's work at this task, for whatever the browser keeps of it. */
  id: string;
  /** In its set, from 1. */
  number: number;
  name: string;
  tries: readonly OwnTry[];
  /** For a task that is drawn as a page. */
  header: ComponentChildren;
  send: (answer: SendAnswer["answer"]) => Promise<GatheringAnswer>;
  /** Without it, nothing else is left to do. */
  next?: () => void;
  leave: () => void;
}

export interface LessonStep {
  title: string;
  kind: "question" | "set" | "pairs";
  minutes: readonly [number, number];
  /** To the teacher. */
  note: string;
}

export interface Classwork {
  setTopics: readonly string[];
  questionTopics: readonly string[];
  lesson: () => LessonStep[];
  topicTitle: (topic: string) => string;
  taskWords: (task: Task) => string;
  misconceptionWords: (name: string) => { title: string; advice: string };
  /** What can be said to a question. */
  choices: (question: Task) => string[];
  answerFor: (choice: string) => SendAnswer["answer"];
  TaskView: ComponentType<TaskProps>;
  /** It is as tall as `--picture`, like `Working`. */
  QuestionPicture: ComponentType<{ task: Task }>;
  Working: ComponentType<{ task: Task; right: string }>;
  Said: ComponentType<{ said: string }>;
  /** What the teacher chooses for rides in pairs. */
  PairOptions: ComponentType<RaceOptionsProps>;
  Portrait: ComponentType<{ look: number }>;
  LookPicker: ComponentType<{ name: string; look: number; onChoose: (look: number) => unknown }>;
}

export interface RaceOptionsProps {
  options: PartyView["options"];
  change: (changes: object) => void;
}

export interface GatheringParts {
  loadClasswork?: () => Promise<Classwork>;
  loadRaceOptions?: () => Promise<ComponentType<RaceOptionsProps>>;
}

export interface LoadedGame {
  game: Game<GameName>;
  classwork?: Classwork;
  RaceOptions?: ComponentType<RaceOptionsProps>;
}

export type LoadedGames = Record<GameName, LoadedGame>;

/** All at once, so that a new activity needs no further fetch. */
export async function loadGames(games: Games, forBigScreen = false): Promise<LoadedGames> {
  const loading = Object.entries(games).map(async ([name, each]) => {
    const game = each as Game<GameName> & GatheringParts;
    const [classwork, RaceOptions, Screen] = await Promise.all([
      game.loadClasswork?.(),
      game.loadRaceOptions?.(),
      forBigScreen && game.loadClasswork ? game.loadBigScreen() : game.Screen,
    ]);
    return [name, { game: { ...game, Screen }, classwork, RaceOptions }];
  });
  return Object.fromEntries(await Promise.all(loading));
}
