import { redirect } from "../../../browser/address";
import { t } from "../../../locales";
import type { RideSetup } from "../../../net/protocol.gen";
import { Button } from "../../../ui/controls/Button";
import { Link } from "../../../ui/controls/Link";
import { useArrivalFocus } from "../../../ui/page/useArrivalFocus";
import { StillRide } from "../art/StillRide";
import { CURRICULUM_PATH } from "../curriculum/entries";
import { Answer } from "../questions/Answer";
import {
  QUESTIONS,
  type QuestionNumber,
  questionPath,
  trialPath,
} from "../questions/questionLinks";
import { explorerPath, ridePath } from "./explorerLinks";
import { setupWords } from "./outcomeWords";
import { SetupForm } from "./SetupForm";
import { Solution } from "./Solution";
import { WinnerMap } from "./WinnerMap";
import "./RideCard.css";

/** The questions that compare a ride with a rival to one without. */
const ALSO_ALONE = [5, 6];

interface Props {
  setup: RideSetup;
  /** Without one, the reader chooses the set-up. */
  question?: QuestionNumber;
  /** Whether the answer is still hidden. */
  guess: boolean;
}

/** A ride to think about: guess, ride it, and then ask the solver. */
export function RideCard({ setup, question, guess }: Props) {
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const here = (hidden: boolean) =>
    question ? questionPath(question, hidden) : explorerPath(setup, hidden);
  const change = (changed: RideSetup) => redirect(explorerPath(changed, guess));
  const about = { question, guess, back: here(guess) };
  const rivals = setup.players.length > 1;
  const next = QUESTIONS.find((number) => number > (question ?? 0));
  return (
    <>
      <section class="panel ride-card" aria-labelledby="ride-card">
        <h2 id="ride-card" ref={heading} tabIndex={-1}>
          {question ? t(`carousel.questions.${question}.title`) : t("carousel.explorer.title")}
        </h2>
        <StillRide {...setup} />
        <p>{question ? t(`carousel.questions.${question}.asks`) : t("carousel.explorer.asks")}</p>
        <div class="stack">
          {question ? (
            // The limit is left out, because it is the answer to one of the questions.
            <p class="small-print">{setupWords({ ...setup, rotations: null })}</p>
          ) : (
            <SetupForm setup={setup} onChange={change} />
          )}
          {rivals && guess && <p class="small-print">{t("carousel.explorer.rival")}</p>}
          <div class="button-row">
            {ALSO_ALONE.includes(question ?? 0) && (
              <Link to={trialPath(setup, "alone", about)} class="button button-teal">
                {t("carousel.questions.rideAlone")}
              </Link>
            )}
            {rivals &&
              setup.players.map((position, player) => (
                <Link
                  key={player}
                  to={trialPath(setup, position, about)}
                  class="button button-teal"
                >
                  {t("carousel.questions.rideAt", { position })}
                </Link>
              ))}
            {!question && (
              <Link to={ridePath(setup, "ride", "", about)} class="button button-teal">
                {t("carousel.explorer.ride", { both: rivals })}
              </Link>
            )}
          </div>
          <Button icon="bulb" aria-expanded={!guess} onClick={() => redirect(here(!guess))}>
            {guess ? t("carousel.questions.show") : t("carousel.questions.hide")}
          </Button>
        </div>
      </section>
      {!guess &&
        (question ? (
          <Answer number={question} setup={setup} />
        ) : (
          <>
            <Solution setup={setup} />
            <WinnerMap setup={setup} onChange={change} />
          </>
        ))}
      <Link to={next ? questionPath(next) : CURRICULUM_PATH} class="button button-primary onward">
        {next
          ? t("carousel.lesson.onward", { title: t(`carousel.questions.${next}.title`) })
          : t("carousel.lesson.end.path")}
      </Link>
    </>
  );
}
