import { useEffect } from "preact/hooks";
import { goTo, query } from "../../../browser/address";
import { normalized, withoutTrailingPunctuation } from "../../../browser/typed";
import { t } from "../../../locales";
import { whyNoAnswer } from "../../../net/request";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { LoadingPage, ProblemNote } from "../../../ui/page/LoadingPage";
import { PageHeader } from "../../../ui/page/PageHeader";
import { Attempt } from "./Attempt";
import { Welcome } from "./ChildPicker";
import { CurriculumMap } from "./CurriculumMap";
import { CURRICULUM_PATH, entriesOf, entryPath, nextEntry, riddenOf } from "./entries";
import { PuzzleRide } from "./PuzzleRide";
import { rider } from "./savedStars";

export default function CurriculumPage() {
  const title = t("carousel.pages.path");
  const { answer: curriculum, refusal, fresh, askAgain } = useStudy("carousel/path", {});
  const problem = refusal && fresh ? { words: whyNoAnswer(refusal) } : null;

  const child = rider.value;
  const wanted = withoutTrailingPunctuation(normalized(query.value.get("puzzle") ?? ""));
  const entries = child && curriculum ? entriesOf(curriculum.stages, child) : [];
  const entry = entries.find(({ id }) => id === wanted);
  useEffect(() => {
    if (!child) return;
    // The open puzzle submits its own answer.
    for (const other of entries.filter(({ id }) => id !== wanted)) {
      void new Attempt(child.name, other.id).submitLeft(riddenOf(other));
    }
  }, [curriculum, child?.name, wanted]);

  if (child && !curriculum) {
    return (
      <LoadingPage title={title} problem={problem}>
        <Button onClick={askAgain}>{t("common.tryAgain")}</Button>
      </LoadingPage>
    );
  }
  if (child && entry) {
    const next = nextEntry(entries, entry.number);
    return (
      <PuzzleRide
        key={`${entry.id} ${child.name}`}
        entry={entry}
        name={child.name}
        attempt={new Attempt(child.name, entry.id)}
        exits={{
          leaveWords: t("carousel.curriculum.toPath"),
          leave: () => goTo(CURRICULUM_PATH),
          next: next && (() => goTo(entryPath(next))),
          path: entryPath(entry),
        }}
      />
    );
  }
  return (
    <div class="page">
      <PageHeader title={title} back="" />
      {child && wanted && <ProblemNote words={t("carousel.curriculum.noSuchPuzzle")} />}
      {child && curriculum ? (
        <CurriculumMap stages={curriculum.stages} child={child} />
      ) : (
        <Welcome />
      )}
    </div>
  );
}
