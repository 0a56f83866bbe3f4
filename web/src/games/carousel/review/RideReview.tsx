import { useState } from "preact/hooks";
import { redirect } from "../../../browser/address";
import { t } from "../../../locales";
import { addressee, isolate } from "../../../locales/format";
import type { RiderReview, RideSetup } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import { Choice } from "../../../ui/controls/fields";
import { Link } from "../../../ui/controls/Link";
import { Icon } from "../../../ui/display/Icon";
import { NoAnswer } from "../explorer/NoAnswer";
import { ending, wizardName } from "../explorer/outcomeWords";
import { type Reviewing, reviewPath } from "./reviewLinks";
import { OutlookFigure, SlipFigures } from "./SlipFigures";
import "./RideReview.css";

interface Props extends Reviewing {
  setup: RideSetup;
  /** As for `reviewPath`. */
  choices: string;
  /** The position that the review is about. */
  rider?: number;
}

function nameOf({ setup, names, wizard, you }: Props, position: number): string {
  const player = setup.players.indexOf(position);
  const name = names?.[player];
  if (name) return isolate(name);
  if (player === 1 && wizard) return wizardName(wizard);
  return position === you ? t("carousel.explorer.you") : t("carousel.explorer.rider", { position });
}

/** Shows where and why each player lost the win, with a button to retry from there. */
export function RideReview(ride: Props) {
  const { setup, choices, you } = ride;
  const asked = useStudy("carousel/review", { setup, choices });
  const picked = ride.rider ?? you;
  if (!asked.answer || !asked.fresh) return <NoAnswer asked={asked} />;
  const { riders, over, winner } = asked.answer;
  const rider =
    riders.find(({ position }) => position === picked) ??
    riders.find(({ story }) => story === "slipped") ??
    riders[0];
  const tabs = riders.map(({ position }) => [position, nameOf(ride, position)]);
  return (
    <div class="stack ride-review">
      <p class="small-print">
        {over ? ending(setup, winner, ride) : t("carousel.review.unfinished")}
      </p>
      {riders.length > 1 && (
        <Choice
          label={t("carousel.review.whose")}
          choices={Object.fromEntries(tabs)}
          value={String(rider?.position)}
          onChange={(position) => redirect(`${reviewPath(setup, choices, ride)}&rider=${position}`)}
        />
      )}
      {rider && <Story key={rider.position} ride={ride} rider={rider} />}
    </div>
  );
}

function Story({ ride, rider }: { ride: Props; rider: RiderReview }) {
  const { setup, choices, you, wizard } = ride;
  const { position, slips, start } = rider;
  const won = rider.story === "flawless" || rider.story === "let-in";
  const story = won && ride.half ? "half" : rider.story;
  const [index, setIndex] = useState(slips.length - 1);
  const slip = slips[index];
  const rivals = setup.players.length > 1;
  const name = rivals && position !== you ? nameOf(ride, position) : null;
  const headline = story === "never" && !rivals ? "never-alone" : story;
  const reason = story === "half" && ride.miscounted ? "miscounted" : story;
  const rotation = slips.at(-1)?.rotation ?? 0;
  const retry = `${reviewPath(setup, choices, ride)}&from=${slip?.chosen ?? 0}`;
  return (
    <>
      <h2 aria-live="polite" data-story={story}>
        {t(`carousel.review.headlines.${headline}`, { ...addressee(name), rotation })}
      </h2>
      {reason !== "slipped" && <p>{t(`carousel.review.stories.${reason}`)}</p>}
      {slips.length > 1 && (
        <Choice
          label={t("carousel.review.slips")}
          choices={Object.fromEntries(slips.map(({ rotation }, at) => [at, String(rotation)]))}
          value={String(index)}
          onChange={(at) => setIndex(Number(at))}
        />
      )}
      {slip ? (
        <SlipFigures ridden={ride} slip={slip} />
      ) : (
        <OutlookFigure ridden={ride} outlook={start} title={t("carousel.count.atStart")} />
      )}
      <div class="button-row">
        <Link to={`${retry}&rider=${position}`} class="button button-primary">
          <Icon name="replay" />
          {slip ? t("carousel.review.tryAgain") : t("carousel.review.rideAgain")}
        </Link>
        {rivals && !wizard && (
          <Link to={retry} class="button">
            {t("carousel.review.tryTogether")}
          </Link>
        )}
      </div>
    </>
  );
}
