import { text } from "../locales";
import type { FringersOptions } from "../net/protocol.gen";
import type { OptionsProps } from "../table/game";
import { Choice, Stepper, Toggle } from "../ui/fields";
import { RuleTips } from "./tips/RuleTips";
import "./Options.css";

const MAX_TIME_RINGS = 20;

export function Options({ options, players, hasBots, change }: OptionsProps<FringersOptions>) {
  const words = text().fringers.options;
  return (
    <>
      <Choice
        label={words.level}
        choices={words.levels}
        help={words.levelHelp[options.level]}
        value={options.level}
        onChange={(level) => change({ level })}
      />
      <Choice
        label={words.colour}
        choices={words.colours}
        help={words.colourHelp[options.colour]}
        value={options.colour}
        onChange={(colour) => change({ colour })}
      />
      <Toggle
        label={words.bling}
        help={words.blingHelp}
        value={options.bling}
        onChange={(bling) => change({ bling })}
      />
      <RuleTips level={options.level} colour={options.colour} bling={options.bling} />
      <Toggle
        label={words.ownTime}
        help={words.ownTimeHelp}
        value={options.time_rings !== null}
        onChange={(own) => change({ time_rings: own ? Math.max(players, 3) : null })}
      />
      {options.time_rings !== null && (
        <Stepper
          label={words.timeRings}
          min={1}
          max={MAX_TIME_RINGS}
          value={options.time_rings}
          onChange={(time_rings) => change({ time_rings })}
        />
      )}
      {hasBots && (
        <Choice
          label={words.minder}
          choices={words.minders}
          value={options.hourglass_minder}
          onChange={(hourglass_minder) => change({ hourglass_minder })}
        />
      )}
    </>
  );
}
