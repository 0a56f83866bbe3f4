import { signal } from "@preact/signals";
import { download } from "../../browser/download";
import type { SavedItem } from "../../browser/stored";
import { loadLanguage, t } from "../../locales";
import { study } from "../../net/api";
import type { Refused } from "../../net/protocol.gen";
import { whyNoAnswer } from "../../net/request";
import { inBase64 } from "../../net/upload";
import type { Games } from "../../table/game";
import { Button } from "../../ui/controls/Button";
import { FilePicker } from "../../ui/controls/FilePicker";
import { useBusy } from "../../ui/input/useBusy";
import { notify } from "../../ui/overlays/Notices";
import { Sheet } from "../../ui/overlays/Sheet";
import { type Problem, ProblemNote } from "../../ui/page/LoadingPage";
import { addItems, allSavedItems, progressFile } from "./transfer";
import "./ProgressFile.css";

/** Outside the component, because loading a file can replace the screen that the picker is on. */
const problems = signal<Problem[]>([]);

function problemOf(refusal: Refused): Problem {
  if (refusal.reason === "malformed")
    return { words: t("progress.malformed"), detail: refusal.detail };
  return {
    words: String(refusal.reason) === "newer-format" ? t("progress.newer") : whyNoAnswer(refusal),
  };
}

async function load(file: File, items: SavedItem[]): Promise<void> {
  const showProblem = (...found: Problem[]) => {
    problems.value = found;
  };
  const read = await inBase64(file);
  if (typeof read === "string") return showProblem({ words: t(`progress.notRead.${read}`) });
  const opened = await study("browser/progress", read, (refusal) =>
    showProblem(problemOf(refusal)),
  );
  if (!opened) return;
  const { damaged, newer } = addItems(items, opened.items);
  await loadLanguage().catch(() => {});
  const found = [
    opened.damaged > 0 && {
      words: t("progress.starsLeft", { entries: opened.damaged }),
      detail: opened.first_damage,
    },
    damaged.length > 0 && { words: t("progress.damagedLeft"), detail: damaged.join(", ") },
    newer.length > 0 && { words: t("progress.newerLeft"), detail: newer.join(", ") },
  ].filter((problem) => !!problem);
  if (found.length > 0) showProblem(...found);
  else notify(t("progress.loaded"), "news");
}

/** The buttons that save all stored items to one file, and merge such a file in. */
export function ProgressFile({ games }: { games: Games }) {
  const [busy, run] = useBusy();
  const items = allSavedItems(games);
  return (
    <div class="stack progress-file">
      <div class="button-row">
        <Button
          icon="download"
          onClick={() => download("ringtable-progress.json", progressFile(items))}
        >
          {t("progress.save")}
        </Button>
        <FilePicker onPick={(file) => run(() => load(file, items))}>
          <span class="button" aria-busy={busy}>
            {t("progress.load")}
          </span>
        </FilePicker>
      </div>
      <small>{t("progress.help")}</small>
    </div>
  );
}

/** Shows what went wrong with a file. Rendered once, above every page. */
export function ProgressProblems() {
  if (problems.value.length === 0) return null;
  const close = () => {
    problems.value = [];
  };
  return (
    <Sheet title={t("progress.title")} onClose={close}>
      {problems.value.map((problem) => (
        <ProblemNote key={problem.words} {...problem} />
      ))}
    </Sheet>
  );
}
