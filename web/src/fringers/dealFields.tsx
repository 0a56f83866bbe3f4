/** The choices that make a deal, wherever one is set up. */

import { text } from "../locales";
import type { CardColour, Level } from "../net/protocol.gen";
import { Choice, Toggle } from "../ui/fields";
import "./Options.css";

interface DealFieldProps<Part> {
  of: Part;
  change: (part: Part) => void;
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
