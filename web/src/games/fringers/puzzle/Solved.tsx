import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { text } from "../../../locales";
import { play } from "../../../sound";
import { Button } from "../../../ui/controls/Button";
import { Confetti } from "../../../ui/display/Confetti";
import { Stars } from "../../../ui/display/Stars";
import { Sheet } from "../../../ui/overlays/Sheet";
import type { Puzzle } from "./Puzzle";
import { starsFor } from "./stars";

function againstPar({ made, par, best, parFailed }: Puzzle): string {
  const { result } = text().fringers;
  const words = text().puzzle;
  if (par === null) return parFailed.value ? words.noPar : result.findingPar;
  const shortest = best.value?.proved ? result.par(par) : result.bestKnown(par);
  const verdict = made < par ? words.beaten : made > par ? words.overPar(made - par) : words.onPar;
  return `${shortest} ${verdict}`;
}

export function Solved({ puzzle, children }: { puzzle: Puzzle; children: ComponentChildren }) {
  const words = text().puzzle;
  const { made, par } = puzzle;
  const { hints } = puzzle.attempt;
  useEffect(() => {
    play("win");
    puzzle.findPar();
  }, []);
  return (
    <>
      <Sheet title={words.solved}>
        {par !== null && <Stars won={starsFor({ moves: made, par, hints })} />}
        <h3>{words.tally(made, hints)}</h3>
        <p role="status">{againstPar(puzzle)}</p>
        {par === null && puzzle.parFailed.value && (
          <Button onClick={() => puzzle.findPar()}>{words.findPar}</Button>
        )}
        {children}
        <Button icon="replay" onClick={() => void puzzle.restart()}>
          {words.again}
        </Button>
      </Sheet>
      <Confetti />
    </>
  );
}
