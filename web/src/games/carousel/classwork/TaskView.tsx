import { useState } from "preact/hooks";
import type { TaskProps } from "../../../gatherings/game";
import { t } from "../../../locales";
import type { MarkedAnswer, MarkRequest, NumberTask, PuzzleTask } from "../../../net/protocol.gen";
import type { Explain } from "../../../net/request";
import { Attempt } from "../curriculum/Attempt";
import { PuzzleRide } from "../curriculum/PuzzleRide";
import { LessonStepView } from "../lesson/LessonStepView";
import { withAnswer } from "./pictures";
import "../lesson/LessonPage.css";

/** The class marks it and keeps the result, so it earns no stars on the path. */
class ClassAttempt extends Attempt {
  constructor(
    id: string,
    private readonly send: TaskProps["send"],
  ) {
    super(id, "class");
  }

  protected override async mark(
    answer: Omit<MarkRequest, "puzzle">,
    explain?: Explain,
  ): Promise<MarkedAnswer | null> {
    const reply = await this.send(answer);
    if (reply.type === "refused") explain?.(reply);
    return reply.type === "marked" ? reply.feedback.marked : null;
  }

  protected override keepStars(): void {}
}

/** One task of a set, on the same screens as the lesson and the path. */
export function TaskView({ task, ...props }: TaskProps) {
  return task.type === "carousel-number" ? (
    <NumberView task={task} {...props} />
  ) : (
    <PuzzleView task={task} {...props} />
  );
}

type Props<Task> = Omit<TaskProps, "task"> & { task: Task };

function NumberView({ task, tries, header, send, next, leave }: Props<NumberTask>) {
  const tried = tries.map(({ said }) => Number(said));
  return (
    <div class="page lesson-page">
      {header}
      <main class="stack lesson">
        <LessonStepView
          step={withAnswer(task, tried.at(-1) ?? 0)}
          tried={tried}
          solved={tries.at(-1)?.grade === "right"}
          onAnswer={(number) => send({ number })}
          onNext={next ?? leave}
        />
      </main>
    </div>
  );
}

function PuzzleView({ task, id, number, name, send, next, leave }: Props<PuzzleTask>) {
  const [attempt] = useState(() => new ClassAttempt(id, send));
  return (
    <PuzzleRide
      entry={{ ...task, number, stage: { task: task.task, wizard: null } }}
      name={name}
      attempt={attempt}
      exits={{ leaveWords: t("gathering.child.allTasks"), leave, next }}
    />
  );
}
