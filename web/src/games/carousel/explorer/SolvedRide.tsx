import { useEffect, useState } from "preact/hooks";
import { keepInAddress } from "../../../browser/address";
import { t } from "../../../locales";
import type { EvaluatedMove, MoveValue, RideSetup } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/display/Icon";
import { ChoiceButtons } from "../practice/PracticeBoard";
import type { PracticeRide } from "../practice/PracticeRide";
import { type QuestionNumber, questionPath } from "../questions/questionLinks";
import { CheckedRide } from "./CheckedRide";
import { type AboutRide, explorerPath, ridePath } from "./explorerLinks";
import { FreeRide } from "./FreeRide";
import { outcomeWords } from "./outcomeWords";
import "./SolvedRide.css";

/** Classifies a result for the player who moves: a win, no player's win, or the rival's win. */
function worthOf(standing: number) {
  return standing > 0 ? "win" : standing < 0 ? "loss" : "miss";
}

const MARKS = { win: "check", miss: "minus", loss: "close" } as const;

function WorthNote({ setup, worth }: { setup: RideSetup; worth: MoveValue }) {
  const { standing, outcome, lands } = worth;
  const kind = worthOf(standing);
  return (
    <span class="worth-note" data-worth={kind}>
      <Icon name={MARKS[kind]} />
      <span>{kind === "win" ? t("carousel.explorer.wins") : outcomeWords(setup, outcome)}</span>
      {outcome.turns !== null && (
        <span>{t("carousel.explorer.inTurns", { turns: outcome.turns })}</span>
      )}
      <span>{t("carousel.explorer.star", { position: lands })}</span>
    </span>
  );
}

/** The choices so far. A tap on one rewinds to just before it. */
function ChoiceHistory({ ride, moves }: { ride: PracticeRide; moves: readonly EvaluatedMove[] }) {
  if (moves.length === 0) return <p class="trail small-print">{t("carousel.explorer.colours")}</p>;
  return (
    <div class="trail">
      <ol aria-label={t("carousel.explorer.trail")}>
        {moves.map(({ position, took, standing, mistake }, chosen) => (
          <li key={chosen}>
            <button
              type="button"
              data-worth={worthOf(standing)}
              onClick={() => ride.rewind(ride.choices.slice(0, chosen))}
            >
              <span aria-hidden="true">
                <Icon name={MARKS[worthOf(standing)]} />
                {position}
                {t(`carousel.explorer.letters.${took ? "T" : "P"}`)}
                {mistake && "?"}
              </span>
              <span class="unseen">
                {t("carousel.explorer.made", {
                  position,
                  took,
                  worth: worthOf(standing),
                  mistake,
                })}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

interface Props {
  setup: RideSetup;
  choices: string;
  /** Choices to play from the start. */
  watch: string;
  about: AboutRide & { question?: QuestionNumber };
}

/** The lesson's one ride. Each move shows what it leads to, unless the rider wants to guess. */
export function SolvedRide({ setup, choices, watch, about }: Props) {
  const { question, wizard } = about;
  const page = {
    title: question ? t(`carousel.questions.${question}.title`) : t("carousel.explorer.title"),
    back: about.back || (question ? questionPath(question) : explorerPath(setup, about.guess)),
  };
  const ridden = { setup, choices, wizard, missed_claims: true };
  return (
    <CheckedRide {...page} ridden={ridden} waits={watch !== ""}>
      {(ride) => <Riding {...page} ride={ride} watch={watch} about={about} />}
    </CheckedRide>
  );
}

type RidingProps = Pick<Props, "watch" | "about"> & {
  ride: PracticeRide;
  title: string;
  back: string;
};

function Riding({ ride, watch, about, ...page }: RidingProps) {
  const { setup } = ride.ridden;
  const { choices } = ride;
  const [guess, setGuess] = useState(about.guess);
  const { answer, question, fresh } = useStudy("carousel/moves", { ...ride.ridden, choices });
  useEffect(() => void (watch && ride.replay(watch)), [ride]);
  // A ride that is only being watched starts again after a reload.
  const pathAfter = (made: string, hidden = guess) =>
    ridePath(setup, watch && made === watch ? "watch" : "ride", made, { ...about, guess: hidden });
  function toggleGuess() {
    setGuess(!guess);
    keepInAddress(pathAfter(ride.pending.value ?? choices, !guess));
  }
  const shown = Math.min(ride.frame.value?.chosen ?? 0, question?.choices?.length ?? 0);
  const worths = fresh && !ride.rolling.value ? { T: answer?.taking, P: answer?.passing } : {};
  const note = (letter: "T" | "P") => {
    const worth = worths[letter];
    return worth ? <WorthNote setup={setup} worth={worth} /> : <span class="worth-note" />;
  };
  return (
    <FreeRide
      {...page}
      ride={ride}
      names={about.names}
      looks={about.looks}
      pathAfter={pathAfter}
      lead={
        <div class="ride-question ride-lead">
          {guess ? (
            <p class="ride-advice">
              {about.question
                ? t(`carousel.questions.${about.question}.task`)
                : t("carousel.explorer.task")}
            </p>
          ) : (
            <ChoiceHistory ride={ride} moves={answer?.trail.slice(0, shown) ?? []} />
          )}
          <Button
            icon="bulb"
            label={t("carousel.explorer.showMoves")}
            aria-pressed={!guess}
            onClick={toggleGuess}
          />
        </div>
      }
      buttons={<ChoiceButtons ride={ride} note={guess ? undefined : note} />}
    />
  );
}
