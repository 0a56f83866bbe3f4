import { text } from "../../../locales";
import { exploreText } from "../../../locales/explore";
import type { RideSetup } from "../../../net/protocol.gen";
import { Choice, Stepper, Toggle } from "../../../ui/controls/fields";
import { MAX_POSITIONS, MAX_RINGS, MIN_POSITIONS } from "../limits";
import { LimitFields, ShortRideNote } from "../setup/RideOptionsForm";
import { type Length, placesOn } from "../setup/resize";
import { StarterKits } from "../setup/StarterKits";

interface Props {
  setup: RideSetup;
  onChange: (setup: RideSetup) => void;
}

export function SetupForm({ setup, onChange }: Props) {
  const words = { ...text().carousel.options, ...exploreText().explorer };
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
    <section class="panel stack explorer-setup" aria-label={words.setup}>
      <Stepper
        label={words.positions}
        min={MIN_POSITIONS}
        max={MAX_POSITIONS}
        value={positions}
        onChange={(size) => resize({ positions: size, rings: setup.rings })}
      />
      <Stepper
        label={words.rings}
        min={1}
        max={MAX_RINGS}
        value={setup.rings}
        onChange={(rings) => change({ rings })}
      />
      <ShortRideNote length={setup} change={change} />
      <details>
        <summary>{words.seatsAndRules}</summary>
        <div class="stack">
          <StarterKits size={setup} onChoose={resize} />
          <Choice
            label={words.players}
            choices={words.playerCounts}
            value={second ? "two" : "one"}
            onChange={(count) => change({ players: count === "two" ? [first, opposite] : [first] })}
          />
          {players.map((position, player) => (
            <Stepper
              key={player}
              label={words.place(player + 1)}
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
                label={words.noAdjacency}
                value={!setup.allow_adjacent}
                onChange={(rule) => change({ allow_adjacent: !rule })}
              />
              <Toggle
                label={words.sportsmanship}
                value={setup.sportsmanship !== false}
                onChange={(sportsmanship) => change({ sportsmanship })}
              />
            </>
          )}
          <LimitFields rotations={setup.rotations ?? null} change={change} />
        </div>
      </details>
    </section>
  );
}
