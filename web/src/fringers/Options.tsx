import { text } from "../locales";
import type { FringersOptions } from "../net/protocol.gen";
import type { OptionsProps } from "../table/game";
import { Button } from "../ui/Button";
import { Choice, Toggle } from "../ui/fields";
import { Standing } from "./series/Standing";
import { Extras } from "./setup/Extras";
import { FixedDeal } from "./setup/FixedDeal";
import { GamePicture } from "./setup/pictures";
import { mainTags, whatMatters } from "./setup/setUp";
import { Tags } from "./setup/Tags";
import { RuleTips } from "./tips/RuleTips";
import "./Options.css";

export function Options(props: OptionsProps<FringersOptions>) {
  const { table, options, change } = props;
  const words = text().fringers.options;
  const { lobby, kinds } = text().series;
  const matters = whatMatters(options);
  const game = options.series ?? "single";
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
        <Choice
          label={lobby.game}
          choices={{ single: lobby.single, ...kinds }}
          picture={(game) => <GamePicture game={game} />}
          help={lobby.gameHelp[game]}
          value={game}
          onChange={(game) => change({ series: game === "single" ? null : game })}
        />
      )}
      <Standing table={table} />
      {matters.level && (
        <Choice
          label={words.level}
          choices={words.levels}
          help={words.levelHelp[options.level]}
          value={options.level}
          onChange={(level) => change({ level })}
        />
      )}
      {matters.colour && (
        <Choice
          label={words.colour}
          choices={words.colours}
          help={words.colourHelp[options.colour]}
          value={options.colour}
          onChange={(colour) => change({ colour })}
        />
      )}
      {matters.hideCards && (
        <Toggle
          label={lobby.hideCards}
          help={lobby.hideCardsHelp}
          value={options.hide_cards}
          onChange={(hide_cards) => change({ hide_cards })}
        />
      )}
      {!options.sealed_hands && (
        <Toggle
          label={words.bling}
          help={words.blingHelp}
          value={options.bling}
          onChange={(bling) => change({ bling })}
        />
      )}
      <RuleTips
        level={matters.level || options.sealed_hands ? options.level : "easy"}
        colour={matters.colour ? options.colour : undefined}
        bling={options.bling}
      />
      <Extras {...props} />
    </>
  );
}
