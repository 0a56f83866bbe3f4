import { urlOf } from "../../../browser/address";
import { t } from "../../../locales";
import type { WrittenGame } from "../../../net/protocol.gen";
import { ShareButton } from "../../../ui/controls/ShareButton";
import { hasGlitter } from "../hands";
import { DealButton } from "./DealButton";
import { puzzleAttempts } from "./puzzleAttempts";
import { dealQuery, PUZZLE_PATH } from "./puzzleLinks";
import { ReviewablePuzzle } from "./ReviewablePuzzle";
import { usePuzzle } from "./usePuzzle";

/** The puzzle of a deal that the address holds. */
export function DealBoard({ deal }: { deal: WrittenGame }) {
  const puzzle = usePuzzle(deal, { attempts: puzzleAttempts, id: dealQuery(deal) });
  const { level, hands } = deal;
  const colour = puzzle.position.value?.hands[0]?.card_colour ?? "green";
  const alike = { players: hands.length, level, colour, bling: hasGlitter(hands) };
  const share = (
    <ShareButton
      iconOnly
      title={t("fringers.puzzle.share")}
      help={t("fringers.puzzle.shareHelp")}
      label={t("fringers.puzzle.link")}
      words={urlOf(PUZZLE_PATH + dealQuery(deal)).href}
    />
  );
  return (
    <ReviewablePuzzle puzzle={puzzle} title={t("fringers.puzzle.title")} extra={share}>
      <DealButton dealRequest={alike}>{t("fringers.puzzle.next")}</DealButton>
    </ReviewablePuzzle>
  );
}
