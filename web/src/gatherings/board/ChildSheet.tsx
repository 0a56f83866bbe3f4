import { t } from "../../locales";
import { isolate } from "../../locales/format";
import type { ChildRow } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { Sheet } from "../../ui/overlays/Sheet";
import { MemberActions } from "../leader/MemberActions";
import type { BoardProps } from "./BoardPage";
import { MarkIcon, presenceWords } from "./ChildCard";
import { markOf } from "./marks";

/** One child's answers in full, and what the teacher can do about them. */
export function ChildSheet({
  gathering,
  board,
  classwork,
  child,
  onClose,
}: BoardProps & { child: ChildRow; onClose: () => void }) {
  const isRiding = board.pairs.some(({ members }) => members.includes(child.id));

  async function project() {
    if (await gathering.send({ type: "project", member: child.id })) onClose();
  }

  return (
    <Sheet title={isolate(child.name)} onClose={onClose}>
      <p>
        {`${presenceWords(child)}. ${t("gathering.board.overall", { right: child.right_at_once, tasks: child.answered })}`}
      </p>
      {isRiding && (
        <Button kind="teal" icon="screen" onClick={project}>
          {t("gathering.board.project")}
        </Button>
      )}
      <ol class="child-answers">
        {board.shown?.tasks.map((task, index) => {
          const mark = markOf(child.tries, index);
          return (
            <li key={index}>
              <MarkIcon mark={mark} />
              <div>
                <small>{classwork.taskWords(task)}</small>
                {child.tries
                  .filter((each) => each.task === index)
                  .map(({ said, grade, misconception }, place) => (
                    <p key={place} data-grade={grade}>
                      <classwork.Said said={said} />
                      {" – "}
                      {misconception
                        ? classwork.misconceptionWords(misconception).title
                        : t(`gathering.grades.${grade}`)}
                    </p>
                  ))}
              </div>
            </li>
          );
        })}
      </ol>
      <MemberActions gathering={gathering} member={child} />
    </Sheet>
  );
}
