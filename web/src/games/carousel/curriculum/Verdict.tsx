import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { goTo } from "../../../browser/address";
import { t } from "../../../locales";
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
import { CURRICULUM_PATH, type Exits, type HiddenStar, type Puzzle, wizardOf } from "./entries";
import { Ways } from "./Ways";

export interface Outcome {
  marked: Marked;
  said: number | undefined;
  /** The marked ride's choices. Undefined if the answer was "there is no other way". */
  choices: string | undefined;
  winner: number | null;
}

interface Props {
  entry: Puzzle;
  exits: Exits;
  attempt: Attempt;
  outcome: Outcome;
  hidden?: HiddenStar;
  onRetry: () => void;
  /** The button that says there is no other way. */
  children: ComponentChildren;
}

function remark(
  { stage }: Puzzle,
  { marked, said = 0, winner }: Outcome,
  hidden: boolean,
): string | null {
  const wizard = wizardOf(stage);
  switch (marked.mark) {
    case "right":
      if (wizard) return t("carousel.curriculum.beaten", { wizard: wizard.name });
      if (stage.task === "every") return t("carousel.curriculum.allWays", { ways: marked.ways });
      return stage.task === "possible" && !marked.ways
        ? t("carousel.curriculum.cannotBeDone", { needed: marked.passes_short })
        : null;
    case "lost":
      return (wizard || hidden) && winner
        ? t("carousel.curriculum.wentTo", { position: winner })
        : null;
    case "wrong-position":
      return null;
    case "not-fewest":
      return t("carousel.curriculum.notFewest");
    case "miscounted":
      return t("carousel.curriculum.miscounted", { said, used: marked.passes_short });
    case "new-way":
      return t("carousel.curriculum.anyMore");
    case "same-way":
      return t("carousel.curriculum.sameWay");
    case "more-ways":
      return stage.task === "every"
        ? t("carousel.curriculum.moreWays")
        : t("carousel.curriculum.canBeDone");
  }
}

/** The ride to lay out in rows, if one explains the mark. */
function rideToShow({ stage }: Puzzle, { marked, choices }: Outcome): string | undefined {
  if (stage.wizard || (stage.task === "every" && marked.mark !== "lost")) return undefined;
  return choices ?? (marked.ways ? undefined : "P".repeat(marked.passes_short));
}

/** Riding alone, the player has one letter for each rotation. */
function Working({
  setup,
  choices,
  rows,
}: {
  setup: RideSetup;
  choices: string;
  /** Whether to draw the rings, and if so, whether to mark the player's. */
  rows: "plain" | "seated" | null;
}) {
  const passing = [...choices].flatMap((letter, index) => (letter === "P" ? [index + 1] : []));
  const count = useStudy("carousel/count", { setup, passing }).answer;
  if (!count) return null;
  return (
    <>
      {rows && <RingRows count={count} seated={rows === "seated"} />}
      <Sum count={count} />
      <p>{whereTheGoldGoes(count)}</p>
    </>
  );
}

export function Verdict({ entry, exits, attempt, outcome, hidden, onRetry, children }: Props) {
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
        back: solved ? CURRICULUM_PATH : exits.path,
      }),
    );
  }

  const said = remark(entry, outcome, !!hidden);
  const shown = hidden && !solved ? undefined : rideToShow(entry, outcome);
  const followedStar = solved && (stage.task === "win" || stage.task === "duel");
  const mayReview = marked.mark === "lost" || (hidden && solved);
  return (
    <Sheet
      key={marked}
      title={t(`carousel.curriculum.marks.${marked.mark}`)}
      onClose={solved ? exits.leave : onRetry}
    >
      {solved && <Stars won={marked.stars} />}
      <div class="path-verdict">
        {said && <b>{said}</b>}
        {shown === undefined ? (
          <Ways
            label={t("carousel.curriculum.found")}
            ways={stage.task === "every" ? marked.found : []}
          />
        ) : (
          <Working
            setup={setup}
            choices={shown}
            rows={hidden ? null : stage.task === "predict" ? "plain" : "seated"}
          />
        )}
      </div>
      <div class="button-row">
        <Button kind="primary" onClick={solved ? (exits.next ?? exits.leave) : onRetry}>
          {solved
            ? exits.next
              ? t("carousel.curriculum.next")
              : exits.leaveWords
            : stage.task === "every"
              ? t("carousel.curriculum.rideAgain")
              : t("common.tryAgain")}
        </Button>
        {!solved && marked.mark !== "more-ways" && children}
        {mayReview && choices !== undefined && exits.path && (
          <Button icon="bulb" onClick={() => review(choices)}>
            {solved ? t("carousel.freeRide.review") : t("carousel.curriculum.review")}
          </Button>
        )}
      </div>
      {followedStar && exits.workItOut && (
        <Button kind="quiet" onClick={exits.workItOut}>
          {t("carousel.working.offer")}
        </Button>
      )}
      {solved && hidden?.reward}
      {solved && <Confetti />}
    </Sheet>
  );
}
