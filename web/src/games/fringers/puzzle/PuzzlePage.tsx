import { useState } from "preact/hooks";
import { goTo, query, urlOf } from "../../../browser/address";
import { contradicts } from "../../../browser/typed";
import { t } from "../../../locales";
import type { WrittenGame } from "../../../net/protocol.gen";
import { Button } from "../../../ui/controls/Button";
import { ShareText } from "../../../ui/controls/ShareText";
import { Sheet } from "../../../ui/overlays/Sheet";
import { LoadingPage } from "../../../ui/page/LoadingPage";
import { DealButton } from "./DealButton";
import { PuzzleScreen } from "./PuzzleScreen";
import { PuzzleSetup } from "./PuzzleSetup";
import { puzzleAttempts } from "./puzzleAttempts";
import { DEAL_KEYS, dealOfQuery, dealQuery, PUZZLE_PATH } from "./puzzleLinks";
import { usePuzzle } from "./usePuzzle";

const toSetup = () => goTo(PUZZLE_PATH);

export default function PuzzlePage() {
  if (!query.value.has("hands")) return <PuzzleSetup />;
  const deal = dealOfQuery(query.value);
  const twice = DEAL_KEYS.find((name) => contradicts(query.value, name));
  if (deal && !twice) return <LinkedPuzzle key={dealQuery(deal)} deal={deal} />;
  const why = twice ? t("common.givenTwice", { name: twice }) : t("fringers.puzzle.badLevel");
  return (
    <LoadingPage
      title={t("fringers.puzzle.titles")}
      problem={{ words: `${t("fringers.puzzle.badLink")} ${why}` }}
    >
      <Button onClick={toSetup}>{t("fringers.puzzle.choose")}</Button>
    </LoadingPage>
  );
}

function LinkedPuzzle({ deal }: { deal: WrittenGame }) {
  const puzzle = usePuzzle(deal, { attempts: puzzleAttempts, id: dealQuery(deal) });
  const { level, hands } = deal;
  const colour = puzzle.position.value?.hands[0]?.card_colour ?? "green";
  const alike = { players: hands.length, level, colour, bling: hands.join().includes("*") };
  return (
    <PuzzleScreen
      puzzle={puzzle}
      title={t("fringers.puzzle.title")}
      onBack={toSetup}
      backWords={t("fringers.puzzle.choose")}
      extra={<ShareButton deal={deal} />}
    >
      <DealButton dealRequest={alike}>{t("fringers.puzzle.next")}</DealButton>
      <Button onClick={toSetup}>{t("fringers.puzzle.choose")}</Button>
    </PuzzleScreen>
  );
}

function ShareButton({ deal }: { deal: WrittenGame }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="link" label={t("fringers.puzzle.share")} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t("fringers.puzzle.share")} onClose={() => setOpen(false)}>
          <p>{t("fringers.puzzle.shareHelp")}</p>
          <ShareText
            label={t("fringers.puzzle.link")}
            words={urlOf(PUZZLE_PATH + dealQuery(deal)).href}
          />
        </Sheet>
      )}
    </>
  );
}
