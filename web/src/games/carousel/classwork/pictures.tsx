/** A question's picture before it is answered, and its count afterwards. */

import type { Task } from "../../../gatherings/game";
import { t } from "../../../locales";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { StillRide } from "../art/StillRide";
import { RingRows } from "../counting/RingRows";
import { Sum } from "../counting/Sum";
import { type AskedStep, explain, isAboutPassing, workedOut } from "../lesson/askedStep";
import { Dial } from "../lesson/Dial";
import "./pictures.css";

function Clock({ step, hours }: { step: AskedStep; hours: number }) {
  const { positions, rings } = step.setup;
  return (
    <Dial places={positions} steps={hours} maxSteps={rings} riders={false} onTurn={() => {}} />
  );
}

export function QuestionPicture({ task }: { task: Task }) {
  if (task.type !== "carousel-number") return null;
  const { positions, rings, players } = task.setup;
  return (
    <div class="class-picture">
      {task.topic === "clock" ? (
        <Clock step={task} hours={0} />
      ) : (
        <StillRide
          positions={positions}
          rings={rings}
          players={isAboutPassing(task) ? players : []}
        />
      )}
    </div>
  );
}

/** To steer, the number of passes is the answer. */
export function withAnswer(step: AskedStep, answer: number): AskedStep {
  return step.topic === "steer" ? { ...step, passes: answer } : step;
}

export function Working({ task, right }: { task: Task; right: string }) {
  return task.type === "carousel-number" ? <Count step={withAnswer(task, Number(right))} /> : null;
}

function Count({ step }: { step: AskedStep }) {
  const { answer: count, refusal, askAgain } = useStudy("carousel/count", workedOut(step));
  if (!count) return refusal ? <Button onClick={askAgain}>{t("common.tryAgain")}</Button> : null;
  const isClock = step.topic === "clock";
  return (
    <div class="stack class-count">
      {isClock ? (
        <Clock step={step} hours={step.setup.rings} />
      ) : (
        <RingRows
          count={count}
          seated={isAboutPassing(step)}
          starred={step.topic !== "remainder"}
        />
      )}
      <Sum count={count} clock={isClock} />
      <p>{explain(step.topic, count)}</p>
    </div>
  );
}
