import { t } from "../../../locales";
import type { CarouselOptions } from "../../../net/protocol.gen";
import type { OptionsProps } from "../../../table/game";
import { Button } from "../../../ui/controls/Button";
import { Choice, Stepper, Toggle } from "../../../ui/controls/fields";
import { MAX_POSITIONS, MAX_RINGS, MAX_ROTATIONS, MIN_POSITIONS } from "../constants.gen";
import { endsBeforeGold, type Length, type Places, placesOn } from "./resize";
import { StarterKits } from "./StarterKits";

const USUAL_ROTATIONS = 10;
const MISSED_CLAIMS = ["half", "lost", "automatic"] as const;

export type FieldsProps = Pick<OptionsProps<CarouselOptions>, "options" | "players" | "change">;
type Pace = FieldsProps["options"]["pace"];

export function WorkItOutToggle({ options, change }: Omit<FieldsProps, "players">) {
  return (
    <Toggle
      label={t("carousel.options.workItOut")}
      help={t("carousel.options.workItOutHelp")}
      value={options.work_it_out}
      onChange={(work_it_out) => change({ work_it_out })}
    />
  );
}

export function SizeFields({ options, change }: FieldsProps) {
  const { places, allow_adjacent } = options;
  const resize = (size: Length) =>
    change({ ...size, places: places && placesOn(size.positions, places, allow_adjacent) });
  return (
    <>
      <StarterKits size={options} onChoose={resize} />
      <Stepper
        label={t("carousel.options.positions")}
        min={MIN_POSITIONS}
        max={MAX_POSITIONS}
        value={options.positions}
        onChange={(size) => resize({ positions: size, rings: options.rings })}
      />
      <Stepper
        label={t("carousel.options.rings")}
        min={1}
        max={MAX_RINGS}
        value={options.rings}
        onChange={(rings) => change({ rings })}
      />
      <ShortRideNote length={options} change={change} />
    </>
  );
}

export function PlaceFields({
  options,
  players,
  change,
  names,
}: FieldsProps & { names: string[] }) {
  const { positions, places, allow_adjacent } = options;
  // With only one player, the unused second place moves out of the way.
  const move = (to: Places) =>
    change({ places: players > 1 ? to : placesOn(positions, to, allow_adjacent) });
  return (
    <>
      <Toggle
        label={t("carousel.options.draw")}
        help={t("carousel.options.drawHelp")}
        value={!places}
        onChange={(draw) => change({ places: draw ? null : placesOn(positions, [1, 3]) })}
      />
      {places?.slice(0, Math.max(players, 1)).map((place, index) => (
        <Stepper
          key={index}
          label={
            names[index]
              ? t("carousel.options.placeOf", { name: names[index] })
              : t("carousel.options.place", { seat: index + 1 })
          }
          min={1}
          max={positions}
          value={place}
          onChange={(to) => move(index ? [places[0], to] : [to, places[1]])}
        />
      ))}
    </>
  );
}

export function PaceChoice({ pace, onChange }: { pace: Pace; onChange: (pace: Pace) => void }) {
  return (
    <Choice
      label={t("carousel.options.pace")}
      choices={{
        step: t("carousel.options.paces.step"),
        slow: t("carousel.options.paces.slow"),
        steady: t("carousel.options.paces.steady"),
        fast: t("carousel.options.paces.fast"),
      }}
      value={pace}
      onChange={onChange}
    />
  );
}

export function RuleFields({ options, change }: FieldsProps) {
  // Work it out has no automatic claims: the table takes those for "half".
  const rules = MISSED_CLAIMS.filter((rule) => rule !== "automatic" || !options.work_it_out);
  const rule = rules.includes(options.missed_claim) ? options.missed_claim : "half";
  const choices = rules.map((each) => [each, t(`carousel.options.missedClaims.${each}`)]);
  return (
    <>
      {!options.work_it_out && (
        <Toggle
          label={t("carousel.options.marker")}
          help={t("carousel.options.markerHelp")}
          value={options.marker}
          onChange={(marker) => change({ marker })}
        />
      )}
      <Toggle
        label={t("carousel.options.noAdjacency")}
        help={t("carousel.options.noAdjacencyHelp")}
        value={!options.allow_adjacent}
        onChange={(rule) => change({ allow_adjacent: !rule })}
      />
      <Toggle
        label={t("carousel.options.sportsmanship")}
        help={t("carousel.options.sportsmanshipHelp")}
        value={options.sportsmanship}
        onChange={(sportsmanship) => change({ sportsmanship })}
      />
      {options.sportsmanship && (
        <Choice<typeof rule>
          label={t("carousel.options.missedClaim")}
          choices={Object.fromEntries(choices)}
          help={t(`carousel.options.missedClaimHelp.${rule}`)}
          value={rule}
          onChange={(missed_claim) => change({ missed_claim })}
        />
      )}
      <LimitFields rotations={options.rotations} change={change} />
    </>
  );
}

interface LimitProps {
  rotations: number | null;
  change: (changes: { rotations: number | null }) => void;
}

/** Warns that the limit ends the ride before the gold. The limit's field may be collapsed. */
export function ShortRideNote({ length, change }: Pick<LimitProps, "change"> & { length: Length }) {
  if (!endsBeforeGold(length)) return null;
  return (
    <div class="field">
      <span role="alert">
        {t("carousel.options.endsBeforeGold", { rotations: length.rotations ?? 0 })}
      </span>
      <Button onClick={() => void change({ rotations: null })}>
        {t("carousel.options.noLimit")}
      </Button>
    </div>
  );
}

export function LimitFields({ rotations, change }: LimitProps) {
  return (
    <>
      <Toggle
        label={t("carousel.options.limit")}
        value={rotations !== null}
        onChange={(limited) => change({ rotations: limited ? USUAL_ROTATIONS : null })}
      />
      {rotations !== null && (
        <Stepper
          label={t("carousel.options.rotations")}
          min={1}
          max={MAX_ROTATIONS}
          value={rotations}
          onChange={(rotations) => change({ rotations })}
        />
      )}
    </>
  );
}
