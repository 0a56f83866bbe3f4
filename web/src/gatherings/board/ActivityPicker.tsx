import { t } from "../../locales";
import { useOptions } from "../../table/lobby/useOptions";
import { Button } from "../../ui/controls/Button";
import { useBusy } from "../../ui/input/useBusy";
import { stepTitle } from "../activityWords";
import { SheetButton } from "../SheetButton";
import type { BoardProps } from "./BoardPage";
import { useBegin } from "./useBegin";

/** What every screen does next. */
export function ActivityPicker(props: BoardProps) {
  const { gathering, classwork } = props;
  const begin = useBegin(props);
  const [busy, run] = useBusy();
  const [options, change] = useOptions(props.board.options, (options) =>
    gathering.send({ type: "set-options", options }),
  );
  const hasPairs = gathering.view.activity?.kind === "pairs";

  function choice(words: string, command: Parameters<typeof begin>[0], close: () => void) {
    return (
      <Button
        key={words}
        busy={busy}
        onClick={() => run(async () => (await begin(command)) && close())}
      >
        {words}
      </Button>
    );
  }

  return (
    <section class="panel stack activity-picker" aria-labelledby="picker-title">
      <h2 id="picker-title">{t("gathering.board.pick")}</h2>
      <div>
        <Button kind="teal" onClick={() => begin({ type: "begin", kind: "pairs" })}>
          {hasPairs ? t("gathering.board.newPairs") : t("gathering.kinds.pairs")}
        </Button>
        {(["set", "question", "homework"] as const).map((kind) => (
          <SheetButton key={kind} kind="teal" title={t(`gathering.kinds.${kind}`)}>
            {(close) => (
              <>
                <p>{t(`gathering.board.help.${kind}`)}</p>
                {(kind === "question" ? classwork.questionTopics : classwork.setTopics).map(
                  (topic) =>
                    choice(classwork.topicTitle(topic), { type: "begin", kind, topic }, close),
                )}
              </>
            )}
          </SheetButton>
        ))}
        <SheetButton kind="gold" title={t("gathering.board.lesson")}>
          {(close) => (
            <>
              <p>{t("gathering.board.help.lesson")}</p>
              {classwork.lesson().map((each, step) =>
                choice(
                  t("common.labelled", {
                    label: stepTitle(each, step),
                    value: t(`gathering.kinds.${each.kind}`),
                  }),
                  { type: "begin-step", step },
                  close,
                ),
              )}
            </>
          )}
        </SheetButton>
      </div>
      <classwork.PairOptions options={options} change={change} />
    </section>
  );
}
