import { signal } from "@preact/signals";
import { loadFromTab, saveInTab } from "../../../browser/tab";
import { t } from "../../../locales";
import type { RideSetup } from "../../../net/protocol.gen";
import { Button } from "../../../ui/controls/Button";
import { Link } from "../../../ui/controls/Link";
import { StillRide } from "../art/StillRide";
import { setupWords } from "../explorer/outcomeWords";
import { Answer } from "./Answer";
import { type QuestionNumber, trialPath } from "./questionLinks";
import "./Question.css";

/** The questions that compare a ride with a rival to one without. */
const ALSO_ALONE = [5, 6];
const OPENED = "opened answers";

/** Saved in the tab, so that an answer is still open after one of its rides or a reload. */
const opened = signal((loadFromTab(OPENED) ?? []) as readonly number[]);

export function Question({ number, setup }: { number: QuestionNumber; setup: RideSetup }) {
  const open = opened.value.includes(number);
  const toggle = () => {
    opened.value = open ? opened.value.filter((at) => at !== number) : [...opened.value, number];
    saveInTab(OPENED, opened.value);
  };
  return (
    <section id={`q${number}`} class="panel stack question" aria-labelledby={`q${number}-title`}>
      <h2 id={`q${number}-title`}>
        <span class="question-number">{number}</span> {t(`carousel.questions.${number}.title`)}
      </h2>
      <div class="question-body">
        <StillRide {...setup} />
        <p>{t(`carousel.questions.${number}.asks`)}</p>
        <div class="stack">
          {/* The limit is left out, because it is the answer to one of the questions. */}
          <p class="small-print">{setupWords({ ...setup, rotations: null })}</p>
          <div class="button-row">
            {ALSO_ALONE.includes(number) && (
              <Link to={trialPath(number, "alone")} class="button button-teal">
                {t("carousel.questions.rideAlone")}
              </Link>
            )}
            {setup.players.map((position) => (
              <Link key={position} to={trialPath(number, position)} class="button button-teal">
                {t("carousel.questions.rideAt", { position })}
              </Link>
            ))}
          </div>
          <Button icon="bulb" aria-expanded={open} onClick={toggle}>
            {open ? t("carousel.questions.hide") : t("carousel.questions.show")}
          </Button>
        </div>
      </div>
      {open && <Answer number={number} />}
    </section>
  );
}
