import { t } from "../../../locales";
import type { PlayerAnalysis, RideMistake } from "../../../net/protocol.gen";
import { outcomeWords } from "../explorer/outcomeWords";
import { CountFigure, type Seating } from "./CountFigure";

interface OutlookProps {
  ridden: Seating;
  outlook: PlayerAnalysis;
  title: string;
}

export function OutlookFigure({ ridden, outlook, title }: OutlookProps) {
  const { count, obstacle, passes_short, chances, outcome } = outlook;
  const rivals = ridden.setup.players.length > 1;
  return (
    <CountFigure ridden={ridden} count={count} title={title} good={!obstacle}>
      <p>
        <b>
          {t(`carousel.review.reasons.${obstacle ?? "none"}`, {
            passes: passes_short,
            turns: chances,
          })}
        </b>
      </p>
      {rivals && obstacle && (
        <p>{t("carousel.review.bestPlay", { ending: outcomeWords(ridden.setup, outcome) })}</p>
      )}
    </CountFigure>
  );
}

/** The count after the move that was made, beside the count after the other one. */
export function SlipFigures({ ridden, slip }: { ridden: Seating; slip: RideMistake }) {
  const { took, rotation, rings, missed_claim, after_take, after_pass } = slip;
  const [made, other] = took ? [after_take, after_pass] : [after_pass, after_take];
  return (
    <>
      <p>
        {t("carousel.review.moment", { rotation, rings, took })}{" "}
        {missed_claim
          ? t("carousel.review.missedClaim")
          : t("carousel.review.shouldHave", { take: !took })}
      </p>
      <div class="slip-figures">
        <OutlookFigure ridden={ridden} outlook={made} title={t("carousel.review.made", { took })} />
        {!missed_claim && (
          <OutlookFigure
            ridden={ridden}
            outlook={other}
            title={t("carousel.review.other", { take: !took })}
          />
        )}
      </div>
    </>
  );
}
