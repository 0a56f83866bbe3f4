import { t } from "../../../locales";
import type { RideSetup } from "../../../net/protocol.gen";
import { Choice, Stepper, Toggle } from "../../../ui/controls/fields";
import { MAX_POSITIONS, MAX_RINGS, MIN_POSITIONS } from "../constants.gen";
import { LimitFields, ShortRideNote } from "../setup/RideOptionsForm";
import { type Length, placesOn } from "../setup/resize";
import { StarterKits } from "../setup/StarterKits";

interface Props {
  setup: RideSetup;
  onChange: (setup: RideSetup) => void;
}

export function SetupForm({ setup, onChange }: Props) {
  const { positions, players } = setup;
  const change = (changes: Partial<RideSetup>) => onChange({ ...setup, ...changes });
  const seated = (seat: (position: number, player: number) => number) =>
    players.map(seat) as RideSetup["players"];
  const [first, second] = players;
  const resize = (size: Length) =>
    change({
      ...size,
      players: second
        ? placesOn(size.positions, [first, second], setup.allow_adjacent)
        : [Math.min(first, size.positions)],
    });
  const opposite = ((first - 1 + Math.floor(positions / 2)) % positions) + 1;
  return (
    <div class="stack explorer-setup">
      <Stepper
        label={t("carousel.options.positions")}
        min={MIN_POSITIONS}
        max={MAX_POSITIONS}
        value={positions}
        onChange={(size) => resize({ positions: size, rings: setup.rings })}
      />
      <Stepper
        label={t("carousel.options.rings")}
        min={1}
        max={MAX_RINGS}
        value={setup.rings}
        onChange={(rings) => change({ rings })}
      />
      <ShortRideNote length={setup} change={change} />
      <details>
        <summary>{t("carousel.explorer.seatsAndRules")}</summary>
        <div class="stack">
          <StarterKits size={setup} onChoose={resize} />
          <Choice
            label={t("carousel.explorer.players")}
            choices={{
              one: t("carousel.explorer.playerCounts.one"),
              two: t("carousel.explorer.playerCounts.two"),
            }}
            value={second ? "two" : "one"}
            onChange={(count) => change({ players: count === "two" ? [first, opposite] : [first] })}
          />
          {players.map((position, player) => (
            <Stepper
              key={player}
              label={t("carousel.options.place", { seat: player + 1 })}
              min={1}
              max={positions}
              value={position}
              onChange={(to) =>
                change({ players: seated((at, who) => (who === player ? to : at)) })
              }
            />
          ))}
          {second && (
            <>
              <Toggle
                label={t("carousel.options.noAdjacency")}
                value={!setup.allow_adjacent}
                onChange={(rule) => change({ allow_adjacent: !rule })}
              />
              <Toggle
                label={t("carousel.options.sportsmanship")}
                value={setup.sportsmanship !== false}
                onChange={(sportsmanship) => change({ sportsmanship })}
              />
            </>
          )}
          <LimitFields rotations={setup.rotations ?? null} change={change} />
        </div>
      </details>
    </div>
  );
}
