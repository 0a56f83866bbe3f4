import { useEffect } from "preact/hooks";
import { t } from "../../../locales";
import type { EvaluatedMove, MoveValue, RideSetup } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import { Icon } from "../../../ui/display/Icon";
import { ChoiceButtons } from "../practice/PracticeBoard";
import type { PracticeRide } from "../practice/PracticeRide";
import type { Riders } from "../setup/setupQuery";
import { explorerPath, ridePath } from "./explorerLinks";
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
  ride: PracticeRide;
  /** Choices to play from the start. */
  watch: string;
  /** `back` overrides where the back button leads, which is otherwise the set-up's page. */
  about: Riders & { back: string };
}

/** A ride in which every move shows what it leads to. */
export function SolvedRide({ ride, watch, about }: Props) {
  const { setup } = ride.ridden;
  const { choices } = ride;
  const { answer, question, fresh } = useStudy("carousel/moves", { ...ride.ridden, choices });
  useEffect(() => void (watch && ride.replay(watch)), [ride]);
  // A ride that is only being watched starts again after a reload.
  const pathAfter = (made: string) =>
    ridePath(setup, watch && made === watch ? "watch" : "ride", made, about);
  const shown = Math.min(ride.frame.value?.chosen ?? 0, question?.choices?.length ?? 0);
  const worths = fresh && !ride.rolling.value ? { T: answer?.taking, P: answer?.passing } : {};
  const note = (letter: "T" | "P") => {
    const worth = worths[letter];
    return worth ? <WorthNote setup={setup} worth={worth} /> : <span class="worth-note" />;
  };
  return (
    <FreeRide
      ride={ride}
      title={t("carousel.pages.explorer")}
      back={about.back || explorerPath(setup)}
      names={about.names}
      looks={about.looks}
      pathAfter={pathAfter}
      lead={<ChoiceHistory ride={ride} moves={answer?.trail.slice(0, shown) ?? []} />}
      buttons={<ChoiceButtons ride={ride} note={note} />}
    />
  );
}
