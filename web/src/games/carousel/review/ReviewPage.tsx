import { query } from "../../../browser/address";
import { t } from "../../../locales";
import type { WrittenRide } from "../../../net/protocol.gen";
import { Link } from "../../../ui/controls/Link";
import { Icon } from "../../../ui/display/Icon";
import { CheckedRide } from "../explorer/CheckedRide";
import { BadLinkPage, ExplorerLayout } from "../explorer/ExplorerLayout";
import { explorerPath, ridePath } from "../explorer/explorerLinks";
import { FreeRide } from "../explorer/FreeRide";
import { setupWords } from "../explorer/outcomeWords";
import {
  backOf,
  choicesOf,
  flag,
  optionalNumber,
  readLink,
  ridersOf,
  setupOf,
} from "../setup/rideOfQuery";
import { RideReview } from "./RideReview";
import { seatedForRetry } from "./retry";
import { reviewPath } from "./reviewLinks";

function readReview(params: URLSearchParams) {
  const setup = setupOf(params);
  const choices = choicesOf(params);
  return {
    setup,
    choices,
    ...ridersOf(params),
    you: optionalNumber(params, "you", 1, setup.positions),
    half: flag(params, "half"),
    miscounted: flag(params, "miscounted"),
    back: backOf(params),
    from: optionalNumber(params, "from", 0, choices.length),
    rider: optionalNumber(params, "rider", 1, setup.positions),
    tried: params.has("tried") ? choicesOf(params, "tried") : undefined,
  };
}

type Review = ReturnType<typeof readReview>;

function pathOf(review: Review): string {
  const rider = review.rider ? `&rider=${review.rider}` : "";
  return reviewPath(review.setup, review.choices, review) + rider;
}

function Retry(review: Review) {
  const { setup, wizard, names, looks } = seatedForRetry(review, review.rider);
  const start = review.choices.slice(0, review.from);
  const ridden: WrittenRide = {
    setup,
    choices: review.tried ?? start,
    wizard,
    missed_claims: true,
  };
  const page = { title: t("carousel.review.tryAgain"), back: pathOf(review) };
  return (
    <CheckedRide {...page} ridden={ridden}>
      {(ride) => (
        <FreeRide
          {...page}
          ride={ride}
          names={names}
          looks={looks}
          start={start}
          pathAfter={(choices) => `${page.back}&from=${start.length}&tried=${choices}`}
          afterReview={review.back}
        />
      )}
    </CheckedRide>
  );
}

export default function ReviewPage() {
  const read = readLink(() => readReview(query.value));
  if ("problem" in read)
    return <BadLinkPage title={t("carousel.review.title")} problem={read.problem} />;
  const review = read.link;
  const { setup, choices } = review;
  if (review.from !== undefined) return <Retry {...review} />;
  return (
    <ExplorerLayout title={t("carousel.review.title")} back={review.back}>
      <div class="panel stack">
        <p class="small-print">{setupWords(setup)}</p>
        <RideReview {...review} />
      </div>
      <div class="button-row">
        <Link
          to={ridePath(setup, "watch", choices, { ...review, back: pathOf(review) })}
          class="button"
        >
          <Icon name="play" />
          {t("carousel.review.watch")}
        </Link>
        <Link to={explorerPath(setup)} class="button">
          {t("carousel.review.explore")}
        </Link>
      </div>
    </ExplorerLayout>
  );
}
