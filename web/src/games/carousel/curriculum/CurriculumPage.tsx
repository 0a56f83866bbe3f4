import { useEffect, useRef } from "preact/hooks";
import { goTo, query } from "../../../browser/address";
import { normalized, withoutTrailingPunctuation } from "../../../browser/typed";
import { useToday } from "../../../daily/useToday";
import { t } from "../../../locales";
import { whyNoAnswer } from "../../../net/request";
import { useStudy } from "../../../net/useStudy";
import { playNow } from "../../../table/connection/playNow";
import { Button } from "../../../ui/controls/Button";
import { LoadingPage, ProblemNote } from "../../../ui/page/LoadingPage";
import { PageHeader } from "../../../ui/page/PageHeader";
import { FIRST_STAGE_TO_WORK_OUT } from "../constants.gen";
import { DailyCard } from "../daily/DailyCard";
import { DailyRide } from "../daily/DailyRide";
import { DAILY, dayOfPuzzle } from "../daily/dailyLinks";
import { dailyRides } from "../daily/savedRides";
import { Attempt } from "./Attempt";
import { Welcome } from "./ChildPicker";
import { CurriculumMap } from "./CurriculumMap";
import { CURRICULUM_PATH, entriesOf, entryPath, nextEntry, riddenOf } from "./entries";
import { PuzzleRide } from "./PuzzleRide";
import { currentChild } from "./savedStars";

export default function CurriculumPage() {
  const wanted = withoutTrailingPunctuation(normalized(query.value.get("puzzle") ?? ""));
  const day = dayOfPuzzle(wanted, useToday());
  return day ? <DailyRide key={day} day={day} /> : <Path wanted={wanted} />;
}

/** `wanted` is the id of the puzzle to open, if any. */
function Path({ wanted }: { wanted: string }) {
  const title = t("carousel.pages.path");
  const { answer: curriculum, refusal, fresh, askAgain } = useStudy("carousel/path", {});
  const problem = refusal && fresh ? { words: whyNoAnswer(refusal) } : null;

  const child = currentChild.value;
  const entries = child && curriculum ? entriesOf(curriculum.stages, child) : [];
  const entry = entries.find(({ id }) => id === wanted);
  const hasRidden = useRef(false);
  if (entry) hasRidden.current = true;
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
          workItOut: () => playNow("carousel", FIRST_STAGE_TO_WORK_OUT),
        }}
      />
    );
  }
  // A link to one of the path's puzzles asks for a name first, and for nothing else.
  const needsName = !child && wanted !== "" && !wanted.startsWith(DAILY);
  // The daily ride is too hard to begin with.
  const isNew = !child && !dailyRides.hasAny;
  return (
    <div class="page">
      <PageHeader title={title} back="" />
      {wanted && !needsName && <ProblemNote words={t("carousel.curriculum.noSuchPuzzle")} />}
      {!needsName && !isNew && <DailyCard />}
      {child && curriculum ? (
        <CurriculumMap stages={curriculum.stages} child={child} returning={hasRidden.current} />
      ) : (
        <Welcome />
      )}
      {!needsName && isNew && <DailyCard />}
    </div>
  );
}
