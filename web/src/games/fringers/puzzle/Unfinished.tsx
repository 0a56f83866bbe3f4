import type { VNode } from "preact";
import { language, t } from "../../../locales";
import { Button } from "../../../ui/controls/Button";
import { Link } from "../../../ui/controls/Link";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { isUnfinished, puzzleAttempts } from "./puzzleAttempts";
import { dealOfQuery, dealQuery, PUZZLE_PATH } from "./puzzleLinks";

const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;

/** Links to the unfinished puzzles, the latest first. */
export function Unfinished({ otherwise }: { otherwise: VNode }) {
  const confirm = useConfirm();
  const puzzles = puzzleAttempts.all.flatMap((entry) => {
    const deal = isUnfinished(entry.attempt) && dealOfQuery(new URLSearchParams(entry.id));
    return deal ? { ...entry, deal } : [];
  });
  if (puzzles.length === 0) return otherwise;

  async function remove(id: string) {
    const question = {
      title: t("fringers.puzzle.unfinished.question.title"),
      loss: t("fringers.puzzle.unfinished.question.loss"),
      yes: t("fringers.puzzle.unfinished.question.yes"),
    };
    if (await confirm(question)) puzzleAttempts.remove(id);
  }

  return (
    <details class="puzzle-unfinished">
      <summary>{t("fringers.puzzle.unfinished.title", { puzzles: puzzles.length })}</summary>
      <ul>
        {puzzles.map(({ id, at, attempt, deal }) => {
          const hands = t("fringers.puzzle.unfinished.hands", { hands: deal.hands.length });
          const name = [hands, t(`fringers.options.levels.${deal.level}`)].join(" · ");
          return (
            <li key={id}>
              <Link class="button button-plain" to={PUZZLE_PATH + dealQuery(deal)}>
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
          );
        })}
      </ul>
    </details>
  );
}
