import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadFromTab, saveInTab } from "../../browser/tab";
import { t } from "../../locales";
import type { ActivityView } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { Confetti } from "../../ui/display/Confetti";
import { Icon } from "../../ui/display/Icon";
import { ChildHeader } from "./ChildHeader";
import type { ChildProps } from "./ChildPage";
import { isSolved, nextTask, solvedCount, triesAt, unsolvedTasks } from "./progress";

const OPEN_TASK = "open task";

interface Props extends ChildProps {
  set: ActivityView;
  /** Below the list of tasks. */
  children: ComponentChildren;
}

/** A set of tasks, one after another. Two children on one device take turns. */
export function SetView({ set, children, ...props }: Props) {
  const { gathering, classwork, child, switchTo } = props;
  const { members } = gathering.device;
  // By child. It changes only on a tap, so that a solved task stays until its praise is read.
  const [places, setPlaces] = useState<Record<number, number | null>>({});
  const idOf = (task: number | null) => `${gathering.code}/${child.id}/${set.number}/${task}`;
  if (!(child.id in places)) {
    const unsolved = unsolvedTasks(child, set);
    const leftOpen = unsolved.find((task) => idOf(task) === loadFromTab(OPEN_TASK));
    places[child.id] = leftOpen ?? unsolved[0] ?? null;
  }
  const index = places[child.id] ?? null;
  const id = idOf(index);
  useEffect(() => saveInTab(OPEN_TASK, id), [id]);
  const show = (task: number | null) => setPlaces({ ...places, [child.id]: task });
  const task = set.tasks[index ?? -1];

  if (task && index !== null) {
    const following = nextTask(child, set, index);
    const friend = members.find((other) => other !== child && nextTask(other, set) !== undefined);
    const next = () => {
      show(following ?? null);
      if (friend) switchTo(friend);
    };
    return (
      <classwork.TaskView
        key={id}
        id={id}
        task={task}
        number={index + 1}
        name={child.name}
        tries={triesAt(child, set.number, index)}
        header={
          <ChildHeader {...props}>
            <Button icon="list" label={t("gathering.child.allTasks")} onClick={() => show(null)} />
          </ChildHeader>
        }
        send={(answer) =>
          gathering.ask({
            type: "answer",
            member: child.id,
            activity: set.number,
            task: index,
            answer,
          })
        }
        next={following !== undefined || friend ? next : undefined}
        leave={() => show(null)}
      />
    );
  }
  const isDone = solvedCount(child, set) === set.tasks.length;
  return (
    <div class="page">
      <ChildHeader {...props} />
      <main class="panel stack narrow waiting">
        <gathering.loaded.game.Cover />
        <h2>{isDone ? t("gathering.child.allDone") : classwork.topicTitle(set.topic)}</h2>
        <div class="task-buttons">
          {set.tasks.map((_, each) => {
            const solved = isSolved(child, set, each);
            return (
              <Button
                key={each}
                kind={solved ? "teal" : "gold"}
                aria-label={t("gathering.child.task", { number: each + 1, solved })}
                onClick={() => show(each)}
              >
                {each + 1}
                {solved && <Icon name="check" />}
              </Button>
            );
          })}
        </div>
        {children}
        {isDone && <Confetti key={child.id} />}
      </main>
    </div>
  );
}
