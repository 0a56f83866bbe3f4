import { useEffect } from "preact/hooks";
import { goTo, query, redirect } from "../../../browser/address";
import { t } from "../../../locales";
import { AttemptReview } from "../replay/AttemptReview";
import { addressOfPuzzle, addressOfReview, isReview } from "../replay/replayLinks";
import { PuzzleScreen, type PuzzleScreenProps } from "./PuzzleScreen";
import { PUZZLE_PATH } from "./puzzleLinks";

type Props = Omit<PuzzleScreenProps, "onBack" | "backWords" | "onReview"> & { back?: string };

/** A puzzle from the menu: its board, or the review of its solved attempt. */
export function ReviewablePuzzle({ back = PUZZLE_PATH, ...screen }: Props) {
  const { deal, attempt } = screen.puzzle;
  const asked = isReview(query.value);
  // The link may come from another device, or another tab may have started over.
  useEffect(() => {
    if (asked && !attempt.solved) redirect(addressOfPuzzle());
  }, [asked, attempt.solved]);
  if (asked && attempt.solved) {
    return (
      <AttemptReview
        played={{ ...deal, moves: [...attempt.moves] }}
        source={screen.title}
        onBack={() => goTo(addressOfPuzzle())}
      />
    );
  }
  return (
    <PuzzleScreen
      {...screen}
      onBack={() => goTo(back)}
      backWords={t("fringers.puzzle.choose")}
      onReview={() => goTo(addressOfReview())}
    />
  );
}
