import { text } from "../locales";
import type { FringersOptions } from "../net/protocol.gen";
import type { OptionsProps } from "../table/game";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/fields";
import { BlingToggle, ColourChoice, GameChoice, LevelChoice } from "./dealFields";
import { Standing } from "./series/Standing";
import { Extras } from "./setup/Extras";
import { FixedDeal } from "./setup/FixedDeal";
import { mainTags, whatMatters } from "./setup/setUp";
import { Tags } from "./setup/Tags";
import { RuleTips } from "./tips/RuleTips";

export function Options(props: OptionsProps<FringersOptions>) {
  const { table, options, change } = props;
  const { lobby } = text().series;
  const matters = whatMatters(options);
  return (
    <>
      {options.sealed_hands ? (
        <FixedDeal setUp={options}>
          <Tags tags={mainTags(options)} />
          {table.isHost && (
            <Button onClick={() => change({ sealed_hands: null })}>{lobby.dropDeal}</Button>
          )}
        </FixedDeal>
      ) : (
        <GameChoice of={options} change={change} />
      )}
      <Standing table={table} />
      {matters.level && <LevelChoice of={options} change={change} />}
      {matters.colour && <ColourChoice of={options} change={change} />}
      {matters.hideCards && (
        <Toggle
          label={lobby.hideCards}
          help={lobby.hideCardsHelp}
          value={options.hide_cards}
          onChange={(hide_cards) => change({ hide_cards })}
        />
      )}
      {!options.sealed_hands && <BlingToggle of={options} change={change} />}
      <RuleTips
        level={matters.level || options.sealed_hands ? options.level : "easy"}
        colour={matters.colour ? options.colour : undefined}
        bling={options.bling}
      />
      <Extras {...props} />
    </>
  );
}
