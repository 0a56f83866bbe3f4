import { goTo } from "../../../browser/address";
import { numbered, t } from "../../../locales";
import { Button } from "../../../ui/controls/Button";
import { Confetti } from "../../../ui/display/Confetti";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { MetalRingIcon } from "../art/MetalRingIcon";
import { drawSeed, savedLesson } from "./savedLesson";
import { stepPath } from "./stops";

/** What the steps teach, at hand above any ride. It is open for whoever has just `finished` them. */
export function Secret({ finished }: { finished: boolean }) {
  return (
    <details class="panel lesson-secret" open={finished}>
      <summary>
        {finished ? t("carousel.lesson.end.title") : t("carousel.lesson.end.remind")}
      </summary>
      <ul class="stack lesson-points">
        {numbered("carousel.lesson.end.points").map((point) => (
          <li key={point}>
            <MetalRingIcon kind="gold" />
            {point}
          </li>
        ))}
      </ul>
      {finished && <Confetti />}
    </details>
  );
}

/** A browser keeps one lesson, and this clears it for the next child. */
export function StartAgain() {
  const confirm = useConfirm();

  async function startAgain() {
    const question = {
      title: t("carousel.lesson.end.sure.title"),
      loss: t("carousel.lesson.end.sure.loss"),
      yes: t("carousel.lesson.end.sure.yes"),
    };
    if (savedLesson.peek().learnt.length > 0 && !(await confirm(question))) return;
    savedLesson.change({ seed: drawSeed(), step: 0, learnt: [], tried: {} });
    goTo(stepPath(0));
  }

  return (
    <Button kind="quiet" onClick={startAgain}>
      {t("carousel.lesson.end.again")}
    </Button>
  );
}
