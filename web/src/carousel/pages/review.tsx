import { query } from "../../browser/address";
import { exploreText } from "../../locales/explore";
import type { Ridden, Wizard } from "../../net/protocol.gen";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { CheckedRide } from "../explorer/CheckedRide";
import { FreeRide } from "../explorer/FreeRide";
import { BadLinkPage, Page } from "../explorer/Page";
import { explorerPath, ledBy, ridePath } from "../explorer/paths";
import { BEST_WIZARD, setupWords } from "../explorer/words";
import { reviewPath } from "../review/path";
import { RideReview } from "../review/RideReview";
import {
  backOf,
  choicesOf,
  flag,
  looksOf,
  optionalNumber,
  readLink,
  setupOf,
} from "../rideOfQuery";

const LONGEST_NAME = 40;

function readReview(params: URLSearchParams) {
  const setup = setupOf(params);
  const choices = choicesOf(params);
  return {
    setup,
    choices,
    wizard: optionalNumber(params, "wizard", 1, BEST_WIZARD) as Wizard | undefined,
    you: optionalNumber(params, "you", 1, setup.positions),
    names: params.getAll("name").map((name) => [...name].slice(0, LONGEST_NAME).join("")),
    looks: looksOf(params),
    half: flag(params, "half"),
    back: backOf(params),
    from: optionalNumber(params, "from", 0, choices.length),
    rider: optionalNumber(params, "rider", 1, setup.positions),
  };
}

type Review = ReturnType<typeof readReview>;

/** With a `rider`, a Wizard takes the rival's place: the same one as before, or else the best. */
function Retry(review: Review) {
  const { rider, names, looks, from } = review;
  const setup = rider ? ledBy(review.setup, rider) : review.setup;
  const swapped = setup !== review.setup;
  const wizard = rider && setup.players[1] ? (!swapped && review.wizard) || BEST_WIZARD : null;
  const choices = review.choices.slice(0, from);
  const ridden: Ridden = { setup, choices, wizard, missed_claims: true };
  const page = {
    title: exploreText().review.tryAgain,
    back: reviewPath(review.setup, review.choices, review),
  };
  return (
    <CheckedRide {...page} ridden={ridden}>
      {(ride) => (
        <FreeRide
          {...page}
          ride={ride}
          names={wizard ? [] : names}
          looks={swapped ? [...looks].reverse() : looks}
          start={choices}
          afterReview={review.back}
        />
      )}
    </CheckedRide>
  );
}

export default function ReviewPage() {
  const words = exploreText().review;
  const read = readLink(() => readReview(query.value));
  if ("trouble" in read) return <BadLinkPage title={words.title} trouble={read.trouble} />;
  const review = read.link;
  const { setup, choices } = review;
  if (review.from !== undefined) return <Retry {...review} />;
  return (
    <Page title={words.title} back={review.back}>
      <div class="panel stack">
        <p class="small-print">{setupWords(setup)}</p>
        <RideReview {...review} />
      </div>
      <div class="button-row">
        <Link
          to={ridePath(setup, "watch", choices, reviewPath(setup, choices, review))}
          class="button"
        >
          <Icon name="play" />
          {words.watch}
        </Link>
        <Link to={explorerPath(setup)} class="button">
          {words.explore}
        </Link>
      </div>
    </Page>
  );
}
