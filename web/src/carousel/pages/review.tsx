import { exploreText } from "../../locales/explore";
import { query } from "../../net/address";
import type { Ridden, Wizard } from "../../net/protocol.gen";
import { Link } from "../../ui/Link";
import { CheckedRide } from "../explorer/CheckedRide";
import { FreeRide } from "../explorer/FreeRide";
import { BadLinkPage, Page } from "../explorer/Page";
import { explorerPath, ledBy } from "../explorer/paths";
import { BEST_WIZARD, setupWords } from "../explorer/words";
import { reviewPath } from "../review/path";
import { RideReview } from "../review/RideReview";
import { choicesOf, optionalNumber, readLink, setupOf } from "../rideOfQuery";

/** A link may lead back to one of our pages, and nowhere else. */
const OWN_PATH = /^[a-z]+(\/[\w-]+)*([?#].*)?$/;
const LONGEST_NAME = 40;

function readReview(params: URLSearchParams) {
  const setup = setupOf(params);
  const choices = choicesOf(params);
  const back = params.get("back") ?? "";
  return {
    setup,
    choices,
    wizard: optionalNumber(params, "wizard", 1, BEST_WIZARD) as Wizard | undefined,
    you: optionalNumber(params, "you", 1, setup.positions),
    names: params.getAll("name").map((name) => [...name].slice(0, LONGEST_NAME).join("")),
    back: OWN_PATH.test(back) ? back : "",
    from: optionalNumber(params, "from", 0, choices.length),
    rider: optionalNumber(params, "rider", 1, setup.positions),
  };
}

type Review = ReturnType<typeof readReview>;

/** With a `rider`, a Wizard takes the rival's place: the same one as before, or else the best. */
function Retry(review: Review) {
  const { rider, names, from } = review;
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
      {(ride) => <FreeRide {...page} ride={ride} names={wizard ? [] : names} start={choices} />}
    </CheckedRide>
  );
}

export default function ReviewPage() {
  const words = exploreText().review;
  const read = readLink(() => readReview(query.value));
  if ("trouble" in read) return <BadLinkPage title={words.title} trouble={read.trouble} />;
  const review = read.link;
  if (review.from !== undefined) return <Retry {...review} />;
  return (
    <Page title={words.title} back={review.back}>
      <div class="panel stack">
        <p class="small-print">{setupWords(review.setup)}</p>
        <RideReview {...review} />
      </div>
      <Link to={explorerPath(review.setup)} class="button button-teal">
        {words.explore}
      </Link>
    </Page>
  );
}
