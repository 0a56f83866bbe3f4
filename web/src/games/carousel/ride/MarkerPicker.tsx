import { t } from "../../../locales";
import { addressee } from "../../../locales/format";
import { PennantIcon } from "../art/PennantIcon";
import { isMine, nameOrYou, type RideProps } from "./riders";
import "./markers.css";

const MOST_IN_A_ROW = 6;

/** The position of this device's player who decides next. */
function nextToDecide(ride: RideProps): number {
  const { places, position, claimant, awaiting_claim, rings_held } = ride.view;
  const from = awaiting_claim && claimant ? claimant : position;
  const wait = (place: number) => (place - from + rings_held.length) % rings_held.length;
  return places.filter((place) => isMine(ride, place)).sort((a, b) => wait(a) - wait(b))[0] ?? 0;
}

/** In Work it out, a player marks the rider who they think has the hidden star. */
export default function MarkerPicker(ride: RideProps) {
  const { table, view } = ride;
  const place = nextToDecide(ride);
  const player = view.places.indexOf(place);
  const count = view.rings_held.length;
  const columns = count > MOST_IN_A_ROW ? Math.ceil(count / 2) : count;
  return (
    <fieldset class="marker-picker" data-occasion={player}>
      <legend aria-live="polite">
        <PennantIcon player={player} />
        <span>
          {view.winning_position
            ? t("carousel.winningPosition", { position: view.winning_position })
            : t("carousel.working.mark", addressee(nameOrYou(ride, place)))}
        </span>
      </legend>
      <div style={{ "--columns": columns, "--rider": `var(--rider-${player})` }}>
        {view.rings_held.map((_, index) => (
          <button
            key={index}
            type="button"
            aria-label={t("carousel.working.markerOn", { position: index + 1 })}
            aria-pressed={view.working?.markers[player] === index + 1}
            onClick={() =>
              table.send({ type: "place-guess", seat: player + 1, position: index + 1 })
            }
          >
            {index + 1}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
