import type { VNode } from "preact";
import { language, text } from "../../../locales";
import { Button } from "../../../ui/controls/Button";
import { Link } from "../../../ui/controls/Link";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { isUnfinished, puzzleAttempts } from "./puzzleAttempts";
import { dealOfQuery, dealQuery, PUZZLE_PATH } from "./puzzleLinks";

const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;

/** Links to the unfinished puzzles, the latest first. */
export function Unfinished({ otherwise }: { otherwise: VNode }) {
  const words = text().puzzle.unfinished;
  const confirm = useConfirm();
  const puzzles = puzzleAttempts.all.flatMap((entry) => {
    const deal = isUnfinished(entry.attempt) && dealOfQuery(new URLSearchParams(entry.id));
    return deal ? { ...entry, deal } : [];
  });
  if (puzzles.length === 0) return otherwise;

  async function remove(id: string) {
    if (await confirm(words.question)) puzzleAttempts.remove(id);
  }

  return (
    <details class="puzzle-unfinished">
      <summary>{words.title(puzzles.length)}</summary>
      <ul>
        {puzzles.map(({ id, at, attempt, deal }) => {
          const name = `${words.hands(deal.hands.length)} · ${text().fringers.options.levels[deal.level]}`;
          return (
            <li key={id}>
              <Link class="button button-plain" to={PUZZLE_PATH + dealQuery(deal)}>
                {name}
                <small>
                  {words.moves(attempt.moves.length)}
                  {at > 0 && ` · ${new Date(at).toLocaleString(language(), WHEN)}`}
                </small>
              </Link>
              <Button icon="bin" label={words.remove(name)} onClick={() => remove(id)} />
            </li>
          );
        })}
      </ul>
    </details>
  );
}
