import { useState } from "preact/hooks";
import { goTo, query, urlOf } from "../../../browser/address";
import { contradicts } from "../../../browser/typed";
import { text } from "../../../locales";
import type { Played } from "../../../net/protocol.gen";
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
  const { titles, badLink, badLevel, choose } = text().puzzle;
  const why = twice ? text().givenTwice(twice) : badLevel;
  return (
    <LoadingPage title={titles} problem={{ words: `${badLink} ${why}` }}>
      <Button onClick={toSetup}>{choose}</Button>
    </LoadingPage>
  );
}

function LinkedPuzzle({ deal }: { deal: Played }) {
  const words = text().puzzle;
  const puzzle = usePuzzle(deal, { attempts: puzzleAttempts, id: dealQuery(deal) });
  const { level, hands } = deal;
  const colour = puzzle.position.value?.hands[0]?.card_colour ?? "green";
  const alike = { players: hands.length, level, colour, bling: hands.join().includes("*") };
  return (
    <PuzzleScreen
      puzzle={puzzle}
      title={words.title}
      onBack={toSetup}
      backWords={words.choose}
      extra={<ShareButton deal={deal} />}
    >
      <DealButton dealRequest={alike}>{words.next}</DealButton>
      <Button onClick={toSetup}>{words.choose}</Button>
    </PuzzleScreen>
  );
}

function ShareButton({ deal }: { deal: Played }) {
  const [open, setOpen] = useState(false);
  const words = text().puzzle;
  return (
    <>
      <Button icon="link" label={words.share} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={words.share} onClose={() => setOpen(false)}>
          <p>{words.shareHelp}</p>
          <ShareText label={words.link} words={urlOf(PUZZLE_PATH + dealQuery(deal)).href} />
        </Sheet>
      )}
    </>
  );
}
