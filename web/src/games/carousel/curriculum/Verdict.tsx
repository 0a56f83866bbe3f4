import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { goTo } from "../../../browser/address";
import { text } from "../../../locales";
import { pathText } from "../../../locales/path";
import type { RideSetup } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import { play, playEnding } from "../../../sound";
import { Button } from "../../../ui/controls/Button";
import { Confetti } from "../../../ui/display/Confetti";
import { Stars } from "../../../ui/display/Stars";
import { Sheet } from "../../../ui/overlays/Sheet";
import { RingRows } from "../counting/RingRows";
import { Sum, whereTheGoldGoes } from "../counting/Sum";
import { reviewPath } from "../review/reviewLinks";
import type { Attempt, Marked } from "./Attempt";
import { CURRICULUM_PATH, type Entry, entryPath, wizardOf } from "./entries";
import { Ways } from "./Ways";

export interface Outcome {
  marked: Marked;
  said: number | undefined;
  /** The marked ride's choices. Undefined if the answer was "there is no other way". */
  choices: string | undefined;
  winner: number | null;
}

interface Props {
  entry: Entry;
  next: Entry | undefined;
  attempt: Attempt;
  outcome: Outcome;
  onRetry: () => void;
  /** The button that says there is no other way. */
  children: ComponentChildren;
}

function remark({ stage }: Entry, { marked, said = 0, winner }: Outcome): string | null {
  const words = pathText();
  const wizard = wizardOf(stage);
  switch (marked.mark) {
    case "right":
      if (wizard) return words.beaten(wizard.name);
      if (stage.task === "every") return words.allWays(marked.ways);
      return stage.task === "possible" && !marked.ways
        ? words.cannotBeDone(marked.passes_short)
        : null;
    case "lost":
      return wizard && winner ? words.wentTo(winner) : null;
    case "wrong-position":
      return null;
    case "not-fewest":
      return words.notFewest;
    case "miscounted":
      return words.miscounted(said, marked.passes_short);
    case "new-way":
      return words.anyMore;
    case "same-way":
      return words.sameWay;
    case "more-ways":
      return stage.task === "every" ? words.moreWays : words.canBeDone;
  }
}

/** The ride to lay out in rows, if one explains the mark. */
function rideToShow({ stage }: Entry, { marked, choices }: Outcome): string | undefined {
  if (stage.wizard || (stage.task === "every" && marked.mark !== "lost")) return undefined;
  return choices ?? (marked.ways ? undefined : "P".repeat(marked.passes_short));
}

/** Riding alone, the player has one letter for each rotation. */
function Working({
  setup,
  choices,
  seated,
}: {
  setup: RideSetup;
  choices: string;
  seated: boolean;
}) {
  const passing = [...choices].flatMap((letter, index) => (letter === "P" ? [index + 1] : []));
  const count = useStudy("carousel/count", { setup, passing }).answer;
  if (!count) return null;
  return (
    <>
      <RingRows count={count} seated={seated} />
      <Sum count={count} />
      <p>{whereTheGoldGoes(count)}</p>
    </>
  );
}

export function Verdict({ entry, next, attempt, outcome, onRetry, children }: Props) {
  const words = pathText();
  const { setup, stage } = entry;
  const { marked, choices } = outcome;
  const solved = marked.mark === "right";
  useEffect(
    () => (solved ? playEnding(true) : play(marked.mark === "new-way" ? "fit" : "land")),
    [outcome],
  );

  function review(ridden: string) {
    // Showing this reveals that the ride cannot be won, so it counts as a mistake.
    if (!marked.ways) attempt.slip();
    goTo(
      reviewPath(setup, ridden, {
        wizard: stage.wizard,
        you: setup.players[0],
        back: entryPath(entry),
      }),
    );
  }

  const said = remark(entry, outcome);
  const shown = rideToShow(entry, outcome);
  return (
    <Sheet
      key={marked}
      title={words.marks[marked.mark]}
      onClose={solved ? () => goTo(CURRICULUM_PATH) : onRetry}
    >
      {solved && <Stars won={marked.stars} />}
      <div class="path-verdict">
        {said && <b>{said}</b>}
        {shown === undefined ? (
          <Ways label={words.found} ways={stage.task === "every" ? marked.found : []} />
        ) : (
          <Working setup={setup} choices={shown} seated={stage.task !== "predict"} />
        )}
      </div>
      <div class="button-row">
        <Button kind="primary" onClick={solved ? () => goTo(entryPath(next)) : onRetry}>
          {solved
            ? next
              ? words.next
              : words.toPath
            : stage.task === "every"
              ? words.rideAgain
              : text().puzzle.again}
        </Button>
        {!solved && marked.mark !== "more-ways" && children}
        {marked.mark === "lost" && choices !== undefined && (
          <Button icon="bulb" onClick={() => review(choices)}>
            {words.review}
          </Button>
        )}
      </div>
      {solved && <Confetti />}
    </Sheet>
  );
}
