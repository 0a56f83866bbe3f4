import { useEffect, useRef, useState } from "preact/hooks";
import { goTo, query } from "../../../browser/address";
import { t } from "../../../locales";
import type { OpenedReplay } from "../../../net/protocol.gen";
import { useWhileShown } from "../../../net/useWhileShown";
import { Button } from "../../../ui/controls/Button";
import { FilePicker } from "../../../ui/controls/FilePicker";
import { Stepper } from "../../../ui/controls/fields";
import { LoadingPage, type Problem, ProblemNote } from "../../../ui/page/LoadingPage";
import { PageHeader } from "../../../ui/page/PageHeader";
import { FringersCover } from "../art/FringersCover";
import { PUZZLE_PATH } from "../puzzle/puzzleLinks";
import { openReplay } from "./openReplay";
import { ReplayScreen } from "./ReplayScreen";
import { replayRounds, saveRound } from "./savedReplays";

const PATH = "fringers/replay";

/** The round chosen from a file. While it loads, `replay` is the previous round, or null. */
interface Chosen {
  file: File;
  number: number;
  replay: OpenedReplay | null;
  loading?: Promise<OpenedReplay | null>;
}

function leftOut({ moves_left_out, illegal, film, unfit }: OpenedReplay): Problem[] {
  const extras = unfit.map(([key, detail]) => ({
    words: t(`fringers.replay.file.unfit.${key}`),
    detail,
  }));
  if (!moves_left_out) return extras;
  const shown = film.frames.length;
  const moves = illegal
    ? t("fringers.replay.file.illegal", { move: shown + 1, why: t(`refusals.${illegal}`) })
    : t("fringers.replay.file.tooLong", { moves: shown });
  return [{ words: moves }, ...extras];
}

const toFiles = () => goTo(PATH);

function watch(file: File, replay: OpenedReplay): void {
  goTo(`${PATH}?round=${saveRound(file.name, replay)}`);
}

export default function ReplayFilePage() {
  const id = query.value.get("round");
  return (
    <>
      {id && <SavedRound key={id} id={id} />}
      <FileForm hidden={!!id} />
    </>
  );
}

function SavedRound({ id }: { id: string }) {
  const whileShown = useWhileShown();
  const [saved] = useState(() => replayRounds.get(id));
  const [replay, setReplay] = useState<OpenedReplay | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);

  async function load() {
    setProblem(saved ? null : { words: t("fringers.replay.file.notKept") });
    if (saved) setReplay(await openReplay(new Blob([saved.content]), 1, setProblem, whileShown));
  }
  useEffect(() => void load(), []);

  if (saved && replay) return <ReplayScreen replay={replay} source={saved.name} onBack={toFiles} />;
  return (
    <LoadingPage title={t("fringers.replay.title")} problem={problem}>
      {saved && <Button onClick={load}>{t("common.tryAgain")}</Button>}
      <Button onClick={toFiles}>{t("fringers.replay.file.choose")}</Button>
    </LoadingPage>
  );
}

/** Stays mounted while `hidden`, so that after Back the file's other rounds are still offered. */
function FileForm({ hidden }: { hidden: boolean }) {
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const latest = useRef<AbortController>(null);
  useEffect(() => () => latest.current?.abort(), []);

  /** Null if it cannot be opened, or if something else has been chosen meanwhile. */
  function open(file: File, number: number, before: OpenedReplay | null) {
    latest.current?.abort();
    latest.current = new AbortController();
    const wanted = latest.current.signal;
    const loading = openReplay(file, number, setProblem, wanted).then((replay) => {
      if (wanted.aborted) return null;
      setChosen(replay && { file, number, replay });
      return replay;
    });
    setProblem(null);
    setChosen({ file, number, replay: before, loading });
    return loading;
  }

  async function pick(file: File) {
    const replay = await open(file, 1, null);
    // Starts at once, unless there is a round to choose or a warning to read.
    if (replay?.deals === 1 && leftOut(replay).length === 0) watch(file, replay);
  }

  async function watchChosen({ file, replay, loading }: Chosen) {
    const round = loading ? await loading : replay;
    if (round) watch(file, round);
  }

  if (hidden) return null;
  return (
    <div class="page">
      <PageHeader title={t("fringers.replay.file.title")} back={PUZZLE_PATH} />
      <main class="panel stack narrow">
        {problem && <ProblemNote {...problem} />}
        {chosen && <h2 class="name">{chosen.file.name}</h2>}
        {chosen && !chosen.replay && <p role="status">{t("common.loading")}</p>}
        {chosen?.replay && (
          <>
            {chosen.replay.deals > 1 && (
              <Stepper
                label={t("fringers.replay.file.round", { rounds: chosen.replay.deals })}
                min={1}
                max={chosen.replay.deals}
                value={chosen.number}
                onChange={(number) => open(chosen.file, number, chosen.replay)}
              />
            )}
            {leftOut(chosen.replay).map((warning) => (
              <ProblemNote key={warning.words} {...warning} />
            ))}
            <Button kind="teal" onClick={() => watchChosen(chosen)}>
              {t("fringers.replay.file.watch")}
            </Button>
          </>
        )}
        <FilePicker onPick={pick}>
          <FringersCover />
          <span class="button button-primary">{t("fringers.replay.file.choose")}</span>
        </FilePicker>
        <p>{t("fringers.replay.file.pitch")}</p>
      </main>
    </div>
  );
}
