import { useEffect, useState } from "preact/hooks";
import { goTo, query } from "../../browser/address";
import { contradicts } from "../../browser/typed";
import { text } from "../../locales";
import { blamesQuestion, study } from "../../net/api";
import type { Played, Refused } from "../../net/protocol.gen";
import { whyNoAnswer } from "../../net/request";
import { Button } from "../../ui/Button";
import { ReloadButton } from "../../ui/ReloadButton";
import { ShareText } from "../../ui/ShareText";
import { Sheet } from "../../ui/Sheet";
import { type Trouble, Waiting } from "../../ui/Waiting";
import { keepAttempt } from "../puzzle/attempts";
import { dealOfQuery, dealQuery, PUZZLE_PATH } from "../puzzle/links";
import { Puzzle } from "../puzzle/Puzzle";
import { PuzzleScreen } from "../puzzle/PuzzleScreen";
import { Setup, type Wish } from "../puzzle/Setup";

async function dealFor(wish: Wish): Promise<void> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const dealt = await study("fringers/puzzle", { ...wish, seed });
  if (dealt) goTo(PUZZLE_PATH + dealQuery(dealt));
}

const toSetup = () => goTo(PUZZLE_PATH);

export default function PuzzlePage() {
  const deal = dealOfQuery(query.value);
  const twice = deal && Object.keys(deal).find((name) => contradicts(query.value, name));
  if (twice) {
    const { titles, badLink, choose } = text().puzzle;
    return (
      <Waiting title={titles} trouble={{ words: `${badLink} ${text().givenTwice(twice)}` }}>
        <Button onClick={toSetup}>{choose}</Button>
      </Waiting>
    );
  }
  return deal ? <LinkedPuzzle key={dealQuery(deal)} deal={deal} /> : <Setup deal={dealFor} />;
}

function troubleOf(refusal: Refused): Trouble {
  return blamesQuestion(refusal)
    ? { words: text().puzzle.badLink, detail: refusal.detail }
    : { words: whyNoAnswer(refusal) };
}

function LinkedPuzzle({ deal }: { deal: Played }) {
  const words = text().puzzle;
  const [puzzle, setPuzzle] = useState<Puzzle | null>(null);
  const [refusal, setRefusal] = useState<Refused>();
  useEffect(() => {
    study("fringers/position", deal, setRefusal).then(
      (sound) => sound && setPuzzle(new Puzzle(deal)),
    );
  }, []);
  useEffect(() => {
    puzzle?.findPar();
    return puzzle ? keepAttempt(puzzle, "puzzle") : undefined;
  }, [puzzle]);

  const chooseAnother = <Button onClick={toSetup}>{words.choose}</Button>;
  if (!puzzle) {
    return (
      <Waiting title={words.titles} trouble={refusal === undefined ? null : troubleOf(refusal)}>
        {refusal && !blamesQuestion(refusal) && <ReloadButton />}
        {chooseAnother}
      </Waiting>
    );
  }
  const { level, hands } = deal;
  const colour = puzzle.position.value?.hands[0]?.card_colour ?? "green";
  const alike = { players: hands.length, level, colour, bling: hands.join().includes("*") };
  return (
    <PuzzleScreen puzzle={puzzle} title={words.title} onBack={toSetup} extra={<ShareButton />}>
      <Button kind="primary" onClick={() => dealFor(alike)}>
        {words.next}
      </Button>
      {chooseAnother}
    </PuzzleScreen>
  );
}

function ShareButton() {
  const [open, setOpen] = useState(false);
  const words = text().puzzle;
  return (
    <>
      <Button icon="link" label={words.share} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={words.share} onClose={() => setOpen(false)}>
          <p>{words.shareHelp}</p>
          <ShareText label={words.link} words={location.href} />
        </Sheet>
      )}
    </>
  );
}
