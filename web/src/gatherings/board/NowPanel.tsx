import { t } from "../../locales";
import type { ActivityView } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { activityTitle, answeredWords, stepTitle } from "../activityWords";
import type { BoardProps } from "./BoardPage";
import { useBegin } from "./useBegin";

/** What the screens do now, and the one tap that comes next. */
export function NowPanel(props: BoardProps) {
  const { gathering, board, classwork } = props;
  const { activity, paused } = gathering.view;
  const begin = useBegin(props);
  if (!activity) return null;
  const { number, kind, stage } = activity;
  const lesson = classwork.lesson();
  const step = lesson[activity.step ?? -1];
  const nextStep = board.lesson_step === null ? -1 : board.lesson_step + 1;
  const next = lesson[nextStep];
  const reveals = kind === "question" && stage !== "working";
  return (
    <section class="panel stack now-panel" aria-labelledby="now-title" data-occasion={number}>
      <h2 id="now-title">
        {step ? stepTitle(step, activity.step ?? 0) : activityTitle(activity, classwork)}
      </h2>
      {step && <small>{step.note}</small>}
      {kind === "question" && activity.tasks[0] && <p>{classwork.taskWords(activity.tasks[0])}</p>}
      <p role="status">
        <b>{paused ? t("gathering.board.isPaused") : progress(activity, props)}</b>
      </p>
      {reveals && (
        <Button
          kind="primary"
          onClick={() =>
            gathering.send({
              type: "reveal",
              activity: number,
              stage: stage === "open" ? "spread" : "working",
            })
          }
        >
          {stage === "open" ? t("gathering.board.showSpread") : t("gathering.board.showWorking")}
        </Button>
      )}
      {gathering.screen?.projected && (
        <Button onClick={() => gathering.send({ type: "project", member: null })}>
          {t("gathering.board.unproject")}
        </Button>
      )}
      <div class="button-row">
        {next && (
          <Button
            kind={reveals ? "plain" : "primary"}
            onClick={() => begin({ type: "begin-step", step: nextStep })}
          >
            {t("gathering.board.nextStep", { number: nextStep + 1, title: next.title })}
          </Button>
        )}
        <Button onClick={() => begin({ type: "end", activity: number })}>
          {t("gathering.board.end")}
        </Button>
      </div>
    </section>
  );
}

function progress({ kind }: ActivityView, { gathering, board }: BoardProps): string {
  if (kind === "pairs") {
    return t("gathering.board.riding", {
      pairs: board.pairs.filter((pair) => !pair.is_over).length,
    });
  }
  return answeredWords(kind, gathering.screen);
}
