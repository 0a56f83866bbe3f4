import type { RaceOptionsProps } from "../../../gatherings/game";
import type { FringersOptions } from "../../../net/protocol.gen";
import { BlingToggle, ColourChoice, LevelChoice } from "./dealFields";

/** The deal that all of a party's teams get. */
export function RaceOptions({ options, change }: RaceOptionsProps) {
  const of = options as Required<FringersOptions>;
  return (
    <>
      <LevelChoice of={of} change={change} />
      <ColourChoice of={of} change={change} />
      <BlingToggle of={of} change={change} />
    </>
  );
}
