import { t } from "../../../locales";
import { optionsOf, type RideOptions, type RideProps } from "./riders";

/** The same ride again would have the same hidden star, or the same winner of the two. */
export function nextRide(ride: RideProps) {
  const { table, view } = ride;
  if (view.working) {
    return {
      words: t("carousel.working.again"),
      start: () => table.send({ type: "accept-offer" }),
    };
  }
  // From the ride's own places, so that a second try after a refusal does not swap back.
  const [first, second] = view.places;
  const options: RideOptions = {
    ...optionsOf(ride),
    ...(first && second && { places: [second, first] }),
    // The Ringmaster may have changed these during the ride.
    pace: view.pace,
    marker: view.winning_position !== null,
  };
  return {
    words: second ? t("carousel.ringmaster.swap") : t("carousel.ringmaster.again"),
    start: async () =>
      (await table.send({ type: "set-options", options })) && table.send({ type: "start" }),
  };
}
