/** The choices that make a deal, wherever one is set up. */

import { text } from "../../../locales";
import type { CardColour, Level, SeriesKind } from "../../../net/protocol.gen";
import { Choice, Stepper, Toggle } from "../../../ui/controls/fields";
import { TimeRings } from "../art/TimeRings";
import { MAX_SAND_SECONDS, MAX_TIME_RINGS, MIN_SAND_SECONDS } from "../limits";
import { GamePicture } from "./optionPictures";
import "./RoundOptionsForm.css";

const TIME_RINGS = { min: 1, max: MAX_TIME_RINGS };
const SAND_SECONDS = { min: MIN_SAND_SECONDS, max: MAX_SAND_SECONDS, step: 5 };

interface DealFieldProps<Part> {
  of: Part;
  change: (part: Part) => void;
}

export function GameChoice({ of, change }: DealFieldProps<{ series: SeriesKind | null }>) {
  const { lobby, kinds } = text().series;
  const game = of.series ?? "single";
  return (
    <Choice
      label={lobby.game}
      choices={{ single: lobby.single, ...kinds }}
      picture={(game) => <GamePicture game={game} />}
      help={lobby.gameHelp[game]}
      value={game}
      onChange={(game) => change({ series: game === "single" ? null : game })}
    />
  );
}

export function LevelChoice({ of, change }: DealFieldProps<{ level: Level }>) {
  const words = text().fringers.options;
  return (
    <Choice
      label={words.level}
      choices={words.levels}
      help={words.levelHelp[of.level]}
      value={of.level}
      onChange={(level) => change({ level })}
    />
  );
}

export function ColourChoice({ of, change }: DealFieldProps<{ colour: CardColour }>) {
  const words = text().fringers.options;
  return (
    <Choice
      label={words.colour}
      choices={words.colours}
      help={words.colourHelp[of.colour]}
      value={of.colour}
      onChange={(colour) => change({ colour })}
    />
  );
}

export function BlingToggle({ of, change }: DealFieldProps<{ bling: boolean }>) {
  const words = text().fringers.options;
  return (
    <Toggle
      label={words.bling}
      help={words.blingHelp}
      value={of.bling}
      onChange={(bling) => change({ bling })}
    />
  );
}

type SandPart = { time_rings: number | null; sand_seconds: number };

export function SandFields(props: {
  of: SandPart;
  players: number;
  change: (part: Partial<SandPart>) => void;
}) {
  const { players, change } = props;
  const { time_rings, sand_seconds } = props.of;
  const words = text().fringers.options;
  return (
    <>
      <Stepper
        label={text().series.lobby.sand}
        {...SAND_SECONDS}
        value={sand_seconds}
        onChange={(sand_seconds) => change({ sand_seconds })}
      />
      <Toggle
        label={words.ownTime}
        help={words.ownTimeHelp}
        value={time_rings !== null}
        onChange={(own) => change({ time_rings: own ? Math.max(players, 3) : null })}
      />
      {time_rings !== null && (
        <>
          <Stepper
            label={words.timeRings}
            {...TIME_RINGS}
            value={time_rings}
            onChange={(time_rings) => change({ time_rings })}
          />
          <TimeRings total={time_rings} spare={time_rings} />
        </>
      )}
    </>
  );
}
