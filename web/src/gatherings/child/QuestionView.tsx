import { t } from "../../locales";
import { isolate } from "../../locales/format";
import type { ActivityView, OwnMember } from "../../net/protocol.gen";
import { play } from "../../sound";
import { Button } from "../../ui/controls/Button";
import { useBusy } from "../../ui/input/useBusy";
import { ChildHeader } from "./ChildHeader";
import type { ChildProps } from "./ChildPage";
import { triesAt } from "./progress";

/** One question to everybody. It makes the same sound for every answer, since others can hear. */
export function QuestionView({ question, ...props }: ChildProps & { question: ActivityView }) {
  const { gathering, classwork, child, switchTo } = props;
  const { members } = gathering.device;
  const { number, stage, right_answer: right } = question;
  const [task] = question.tasks;
  const [busy, run] = useBusy();
  if (!task) return null;
  const answerOf = (member: OwnMember) => triesAt(member, number, 0).at(-1);
  const given = answerOf(child);

  async function choose(choice: string) {
    const answer = classwork.answerFor(choice);
    if (
      !(await gathering.send({
        type: "answer",
        member: child.id,
        activity: number,
        task: 0,
        answer,
      }))
    )
      return;
    play("clink");
    const friend = members.find((other) => other !== child && !answerOf(other));
    if (friend) switchTo(friend);
  }

  function verdict(member: OwnMember, right: string): string {
    const { said, grade } = answerOf(member) ?? {};
    if (grade === "right") return t("gathering.question.right", { right });
    return said
      ? t("gathering.question.wrong", { said, right })
      : t("gathering.question.missed", { right });
  }

  function status(): string {
    if (stage !== "open") return t("gathering.question.closed");
    if (given) return t("gathering.question.sent", { said: given.said });
    return members.length > 1
      ? t("gathering.question.turnOf", { name: isolate(child.name) })
      : t("gathering.question.pick");
  }

  return (
    <div class="page">
      <ChildHeader {...props} />
      <main class="panel stack question" data-occasion={`${number} ${child.id}`}>
        <h2>{classwork.taskWords(task)}</h2>
        {right === null && <classwork.QuestionPicture task={task} />}
        <div role="status">
          {right === null ? (
            <p>{status()}</p>
          ) : (
            members.map((member) => (
              <p key={member.id} data-grade={answerOf(member)?.grade}>
                {members.length > 1
                  ? t("common.labelled", {
                      label: isolate(member.name),
                      value: verdict(member, right),
                    })
                  : verdict(member, right)}
              </p>
            ))
          )}
        </div>
        {right === null ? (
          <div class="task-buttons">
            {classwork.choices(task).map((choice) => (
              <Button
                key={choice}
                kind={choice === given?.said ? "teal" : "gold"}
                aria-pressed={choice === given?.said}
                disabled={stage !== "open"}
                busy={busy}
                onClick={() => run(() => choose(choice))}
              >
                {choice}
              </Button>
            ))}
          </div>
        ) : (
          <classwork.Working key={number} task={task} right={right} />
        )}
      </main>
    </div>
  );
}
