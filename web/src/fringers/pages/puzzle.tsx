import { useState } from "preact/hooks";
import { goTo, query, urlOf } from "../../browser/address";
import { contradicts } from "../../browser/typed";
import { text } from "../../locales";
import type { Played } from "../../net/protocol.gen";
import { Button } from "../../ui/Button";
import { ShareText } from "../../ui/ShareText";
import { Sheet } from "../../ui/Sheet";
import { Waiting } from "../../ui/Waiting";
import { puzzleAttempts } from "../puzzle/attempts";
import { DealButton } from "../puzzle/DealButton";
import { DEAL_KEYS, dealOfQuery, dealQuery, PUZZLE_PATH } from "../puzzle/links";
import { PuzzleScreen } from "../puzzle/PuzzleScreen";
import { Setup } from "../puzzle/Setup";
import { usePuzzle } from "../puzzle/usePuzzle";

const toSetup = () => goTo(PUZZLE_PATH);

export default function PuzzlePage() {
  if (!query.value.has("hands")) return <Setup />;
  const deal = dealOfQuery(query.value);
  const twice = DEAL_KEYS.find((name) => contradicts(query.value, name));
  if (deal && !twice) return <LinkedPuzzle key={dealQuery(deal)} deal={deal} />;
  const { titles, badLink, badLevel, choose } = text().puzzle;
  const why = twice ? text().givenTwice(twice) : badLevel;
  return (
    <Waiting title={titles} trouble={{ words: `${badLink} ${why}` }}>
      <Button onClick={toSetup}>{choose}</Button>
    </Waiting>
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
      <DealButton wish={alike}>{words.next}</DealButton>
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
