import { useState } from "preact/hooks";
import { t } from "../../locales";
import { allOf, isolate } from "../../locales/format";
import type { ActivityView, Suggestion } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { useConfirm } from "../../ui/overlays/Confirmation";
import { activityTitle } from "../activityWords";
import { byName } from "../join/SignIn";
import type { BoardProps } from "./BoardPage";
import { ChildCard, MarkIcon } from "./ChildCard";
import { ChildSheet } from "./ChildSheet";
import { useBegin } from "./useBegin";

/** Every child at a glance, in the latest activity or an earlier one. */
export function Results(props: BoardProps) {
  const { gathering, board, classwork } = props;
  const { shown, suggestion, children, activities } = board;
  const [openId, open] = useState<number>();
  const opened = children.find(({ id }) => id === openId);
  const stuck = byName(children.filter((child) => child.stuck));
  const here = children.filter((child) => child.here).length;
  return (
    <section class="panel stack results" aria-labelledby="results-title">
      <div class="results-head">
        <h2 id="results-title">{t("gathering.board.here", { here, all: children.length })}</h2>
        {shown && (
          <select
            aria-label={t("gathering.board.resultsOf")}
            value={shown.number}
            onChange={({ currentTarget }) => {
              const number = Number(currentTarget.value);
              gathering.client.lookAt(number === activities.length ? null : number);
            }}
          >
            {activities.map((activity, index) => (
              <option key={index} value={index + 1}>
                {`${index + 1}. ${activityTitle(activity, classwork)}`}
              </option>
            ))}
          </select>
        )}
      </div>
      {children.length === 0 && <p>{t("gathering.board.nobody")}</p>}
      <ul class="child-cards">
        {byName(children).map((child) => (
          <li key={child.id}>
            <ChildCard {...props} child={child} onOpen={() => open(child.id)} />
          </li>
        ))}
      </ul>
      <div class="stack results-notes">
        {stuck.length > 0 && (
          <p class="stuck-list">
            {t("gathering.board.stuckList", {
              names: allOf(stuck.map(({ name }) => isolate(name))),
            })}
          </p>
        )}
        {shown && suggestion && <Advice {...props} shown={shown} suggestion={suggestion} />}
        {shown && !suggestion && children.some(({ tries }) => tries.length > 0) && (
          <p class="advice">{t("gathering.board.allWell")}</p>
        )}
      </div>
      {shown && shown.tasks.length > 1 && (
        <p class="small-print marks-key" aria-hidden="true">
          {(["right-at-once", "right-later", "wrong"] as const).map((mark) => (
            <span key={mark} class="marks">
              <MarkIcon mark={mark} /> {t(`gathering.marks.${mark}`)}
            </span>
          ))}
        </p>
      )}
      {shown?.kind === "homework" && <HomeworkState {...props} set={shown} />}
      {!shown && <p class="small-print">{t("gathering.board.keepLink")}</p>}
      {opened && <ChildSheet {...props} child={opened} onClose={() => open(undefined)} />}
    </section>
  );
}

function Advice({
  shown,
  suggestion,
  ...props
}: BoardProps & { shown: ActivityView; suggestion: Suggestion }) {
  const { classwork } = props;
  const { misconception, children, task, topic } = suggestion;
  const begin = useBegin(props);
  const words = misconception ? classwork.misconceptionWords(misconception) : null;
  const hardest = shown.tasks[task];
  return (
    <div class="advice">
      <p>
        <b>
          {words
            ? t("gathering.board.goOver", { what: words.title, children })
            : t("gathering.board.goOverTask", {
                number: task + 1,
                children,
                isOnly: shown.tasks.length === 1,
              })}
        </b>{" "}
        {words ? words.advice : hardest && classwork.taskWords(hardest)}
      </p>
      <Button onClick={() => begin({ type: "begin", kind: "question", topic })}>
        {t("gathering.board.askAbout", { topic: classwork.topicTitle(topic) })}
      </Button>
    </div>
  );
}

function HomeworkState({ gathering, set }: BoardProps & { set: ActivityView }) {
  const confirm = useConfirm();

  async function close() {
    const question = {
      title: t("gathering.board.closeAsk"),
      loss: t("gathering.board.closeLoss"),
      yes: t("gathering.board.closeYes"),
    };
    if (await confirm(question)) await gathering.send({ type: "end", activity: set.number });
  }

  if (set.stage !== "open") return <p class="small-print">{t("gathering.board.homeworkClosed")}</p>;
  return (
    <div class="advice">
      <p>{t("gathering.board.homeworkOpen")}</p>
      <Button onClick={close}>{t("gathering.board.closeHomework")}</Button>
    </div>
  );
}
