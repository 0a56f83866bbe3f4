import type { RideSetup } from "../../../net/protocol.gen";
import { ledBy } from "../explorer/explorerLinks";
import { BEST_WIZARD } from "../limits";
import type { Riders } from "../setup/setupQuery";

type Seated = Required<Riders> & { setup: RideSetup };

/**
 * Who rides in another try. With a `rider`, a Wizard takes the rival's place: the same one as
 * before, or else the best.
 */
export function seatedForRetry({ setup, wizard, names, looks }: Seated, rider?: number): Seated {
  if (!rider || setup.players.length === 1) return { setup, wizard: null, names, looks };
  // Whoever tries the Wizard's position is still the person of the first ride.
  const person = !wizard && rider === setup.players[1] ? 1 : 0;
  return {
    setup: ledBy(setup, rider),
    wizard: wizard ?? BEST_WIZARD,
    names: names.slice(person, person + 1),
    looks: person ? [looks[1] ?? 1] : looks,
  };
}
