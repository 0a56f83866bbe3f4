/** The choices that make a deal, wherever one is set up. */

import { t } from "../../../locales";
import type { CardColour, Level, SeriesKind } from "../../../net/protocol.gen";
import { Choice, Stepper, Toggle } from "../../../ui/controls/fields";
import { TimeRings } from "../art/TimeRings";
import { MAX_SAND_SECONDS, MAX_TIME_RINGS, MIN_PLAYERS, MIN_SAND_SECONDS } from "../constants.gen";
import { GamePicture } from "./optionPictures";
import "./dealFields.css";

const TIME_RINGS = { min: 1, max: MAX_TIME_RINGS };
const SAND_SECONDS = { min: MIN_SAND_SECONDS, max: MAX_SAND_SECONDS, step: 5 };

interface DealFieldProps<Part> {
  of: Part;
  change: (part: Part) => void;
}

export function GameChoice({ of, change }: DealFieldProps<{ series: SeriesKind | null }>) {
  const game = of.series ?? "single";
  return (
    <Choice
      label={t("fringers.setup.game")}
      choices={{
        single: t("fringers.setup.single"),
        "three-in-a-row": t("fringers.series.kinds.three-in-a-row"),
        "ten-points": t("fringers.series.kinds.ten-points"),
        ladder: t("fringers.series.kinds.ladder"),
      }}
      picture={(game) => <GamePicture game={game} />}
      help={t(`fringers.setup.gameHelp.${game}`)}
      value={game}
      onChange={(game) => change({ series: game === "single" ? null : game })}
    />
  );
}

export function LevelChoice({ of, change }: DealFieldProps<{ level: Level }>) {
  return (
    <Choice
      label={t("fringers.options.level")}
      choices={{
        easy: t("fringers.options.levels.easy"),
        medium: t("fringers.options.levels.medium"),
        difficult: t("fringers.options.levels.difficult"),
      }}
      help={t(`fringers.options.levelHelp.${of.level}`)}
      value={of.level}
      onChange={(level) => change({ level })}
    />
  );
}

export function ColourChoice({ of, change }: DealFieldProps<{ colour: CardColour }>) {
  return (
    <Choice
      label={t("fringers.options.colour")}
      choices={{
        green: t("fringers.options.colours.green"),
        yellow: t("fringers.options.colours.yellow"),
        red: t("fringers.options.colours.red"),
      }}
      help={t(`fringers.options.colourHelp.${of.colour}`)}
      value={of.colour}
      onChange={(colour) => change({ colour })}
    />
  );
}

export function BlingToggle({ of, change }: DealFieldProps<{ bling: boolean }>) {
  return (
    <Toggle
      label={t("fringers.options.bling")}
      help={t("fringers.options.blingHelp")}
      value={of.bling}
      onChange={(bling) => change({ bling })}
    />
  );
}

type SandPart = { time_rings: number | null; sand_seconds: number };

export function SandFields(props: {
  of: SandPart & { bling: boolean };
  players: number;
  change: (part: Partial<SandPart>) => void;
}) {
  const { players, change } = props;
  const { time_rings, sand_seconds, bling } = props.of;
  const usualTimeRings = Math.max(players, MIN_PLAYERS) - Number(bling);
  return (
    <>
      <Stepper
        label={t("fringers.setup.sand")}
        {...SAND_SECONDS}
        value={sand_seconds}
        onChange={(sand_seconds) => change({ sand_seconds })}
      />
      <Toggle
        label={t("fringers.options.ownTime")}
        help={t("fringers.options.ownTimeHelp")}
        value={time_rings !== null}
        onChange={(own) => change({ time_rings: own ? usualTimeRings : null })}
      />
      {time_rings !== null && (
        <>
          <Stepper
            label={t("fringers.options.timeRings")}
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
