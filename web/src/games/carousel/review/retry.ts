import type { RideSetup } from "../../../net/protocol.gen";
import { BEST_WIZARD } from "../constants.gen";
import { ledBy } from "../explorer/explorerLinks";
import type { Riders } from "../setup/setupQuery";

type Seated = Required<Riders> & { setup: RideSetup };

/**
 * The riders for a retry. With a `rider`, the rival is a Wizard: the same as before, or the best.
 */
export function seatedForRetry({ setup, wizard, names, looks }: Seated, rider?: number): Seated {
  if (!rider || setup.players.length === 1) return { setup, wizard: null, names, looks };
  // Somebody who retries from the Wizard's position keeps their own name and look.
  const person = !wizard && rider === setup.players[1] ? 1 : 0;
  return {
    setup: ledBy(setup, rider),
    wizard: wizard ?? BEST_WIZARD,
    names: names.slice(person, person + 1),
    looks: person ? [looks[1] ?? 1] : looks,
  };
}
