import { spellDay } from "../../../daily/calendar";
import { language, t } from "../../../locales";
import { Button } from "../../../ui/controls/Button";
import { Link } from "../../../ui/controls/Link";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { nameOnPath } from "../path/pathWords";
import { Fold } from "./Fold";
import { isUnfinished, puzzleAttempts } from "./puzzleAttempts";
import { PUZZLE_PATH } from "./puzzleLinks";
import { puzzleOfQuery } from "./puzzleOfQuery";

const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;

/** Null if the id names no puzzle. */
function nameOf(id: string, today: string): string | null {
  const { deal, step, day } = puzzleOfQuery(new URLSearchParams(id), today);
  if (step) return nameOnPath(step);
  if (day) return spellDay(day, { dateStyle: "full" });
  if (!deal) return null;
  const hands = t("fringers.puzzle.unfinished.hands", { hands: deal.hands.length });
  return [hands, t(`fringers.options.levels.${deal.level}`)].join(" · ");
}

/** Links to the unfinished puzzles, the latest first. */
export function Unfinished({ today }: { today: string }) {
  const confirm = useConfirm();
  const puzzles = puzzleAttempts.all.flatMap((entry) => {
    const name = isUnfinished(entry.attempt) && nameOf(entry.id, today);
    return name ? { ...entry, name } : [];
  });
  if (puzzles.length === 0) return null;

  async function remove(id: string) {
    const question = {
      title: t("fringers.puzzle.unfinished.question.title"),
      loss: t("fringers.puzzle.unfinished.question.loss"),
      yes: t("fringers.puzzle.unfinished.question.yes"),
    };
    if (await confirm(question)) puzzleAttempts.remove(id);
  }

  return (
    <div class="panel puzzle-more">
      <Fold summary={t("fringers.puzzle.unfinished.title", { puzzles: puzzles.length })}>
        <ul class="puzzle-unfinished">
          {puzzles.map(({ id, at, attempt, name }) => (
            <li key={id}>
              <Link class="button button-plain" to={PUZZLE_PATH + id}>
                {name}
                <small>
                  {t("fringers.puzzle.unfinished.moves", { moves: attempt.moves.length })}
                  {at > 0 && ` · ${new Date(at).toLocaleString(language(), WHEN)}`}
                </small>
              </Link>
              <Button
                icon="bin"
                label={t("fringers.puzzle.unfinished.remove", { puzzle: name })}
                onClick={() => remove(id)}
              />
            </li>
          ))}
        </ul>
      </Fold>
    </div>
  );
}
