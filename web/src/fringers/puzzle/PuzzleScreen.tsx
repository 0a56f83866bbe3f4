import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { text } from "../../locales";
import { Button } from "../../ui/Button";
import { dismissNotice, notify } from "../../ui/Notices";
import { useDelayed } from "../../ui/useDelayed";
import { useShortcuts } from "../../ui/useShortcuts";
import { Board } from "../board/Board";
import { StillTimer } from "../StillTimer";
import { useKeys } from "../useKeys";
import type { Puzzle } from "./Puzzle";
import { SeatRail } from "./SeatRail";
import { Solved } from "./Solved";
import { useChosenHand } from "./useChosenHand";
import "./PuzzleScreen.css";

const LANDING_MS = 600;

interface PuzzleScreenProps {
  puzzle: Puzzle;
  title: string;
  onBack: () => void;
  /** One more button for the top line. */
  extra?: ComponentChildren;
  /** What is offered once it is solved. */
  children: ComponentChildren;
}

export function PuzzleScreen({ puzzle, title, onBack, extra, children }: PuzzleScreenProps) {
  const words = text().puzzle;
  const { passing, names, deal, made, par } = puzzle;
  const hands = passing.hands.value;
  const won = puzzle.won.value;
  const landed = useDelayed(won, LANDING_MS);
  const lastMoveOpen = !won && !!puzzle.position.value?.timer_move;
  const { chosen, closeUp, choose } = useChosenHand(passing);
  const onward = () => choose(hands[chosen - 1]?.left);
  const backward = () => choose(hands[chosen - 1]?.right);
  useKeys(passing, chosen);
  useShortcuts({
    arrowdown: onward,
    arrowright: onward,
    arrowup: backward,
    arrowleft: backward,
    u: () => puzzle.undo(),
    h: () => puzzle.hint(),
  });
  useEffect(() => {
    if (lastMoveOpen) notify(text().fringers.glitterToTimer, "news");
    return dismissNotice;
  }, [lastMoveOpen, won]);

  return (
    <main class="fixed-screen puzzle" data-moves={hands.length ? made : undefined}>
      <div class="board-bar">
        <Button icon="back" label={text().back} onClick={onBack} />
        <h1>
          {title}
          <small>{text().fringers.options.levels[deal.level]}</small>
        </h1>
        <dl class="puzzle-count">
          <div>
            <dt>{text().fringers.result.passes}</dt>
            <dd>{made}</dd>
          </div>
          <div>
            <dt>{puzzle.best.value?.proved === false ? words.bestKnown : words.par}</dt>
            <dd>{par ?? "…"}</dd>
          </div>
        </dl>
        {extra}
      </div>
      <Board passing={passing} names={names} closeUp={closeUp} chosen={chosen} />
      {deal.hands.length > 3 && (
        <SeatRail hands={hands} names={names} chosen={chosen} choose={choose} />
      )}
      <div class="puzzle-tools">
        <Button
          icon="replay"
          label={words.restart}
          disabled={made === 0}
          onClick={() => puzzle.restart()}
        />
        <Button icon="undo" disabled={made === 0} onClick={() => puzzle.undo()}>
          {words.undo}
        </Button>
        <Button icon="bulb" busy={puzzle.thinking.value} onClick={() => puzzle.hint()}>
          {text().table.hint}
        </Button>
        {deal.hands.join().includes("*") && <StillTimer passing={passing} open={lastMoveOpen} />}
      </div>
      <p class="board-keys small-print">{words.keys}</p>
      {won && landed && <Solved puzzle={puzzle}>{children}</Solved>}
    </main>
  );
}
