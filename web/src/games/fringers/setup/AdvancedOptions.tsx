import { useState } from "preact/hooks";
import { text } from "../../../locales";
import type { FringersOptions } from "../../../net/protocol.gen";
import type { OptionsProps } from "../../../table/game";
import { Button } from "../../../ui/controls/Button";
import { Choice } from "../../../ui/controls/fields";
import { Icon } from "../../../ui/display/Icon";
import { SandFields } from "./dealFields";
import { LinkSheet } from "./LinkSheet";
import { OwnCards } from "./OwnCards";
import { TimerPicture } from "./optionPictures";
import { extraTags, relevantOptions } from "./optionTags";
import { Tags } from "./Tags";
import "./AdvancedOptions.css";

type Props = OptionsProps<FringersOptions>;

/** The options that few tables change. While collapsed, tags show the changed ones. */
export function AdvancedOptions(props: Props) {
  const { table, options, hasBots, change } = props;
  const { lobby } = text().series;
  const { minder, minders } = text().fringers.options;
  return (
    <details class="extras">
      <summary>
        <span>
          {lobby.more} <Tags tags={extraTags(options)} />
        </span>
        <Icon name="forward" />
      </summary>
      <div class="stack">
        <Choice
          label={lobby.timer}
          choices={lobby.timers}
          picture={(timer) => <TimerPicture timer={timer} />}
          help={lobby.timerHelp[options.timer]}
          value={options.timer}
          onChange={(timer) => change({ timer })}
        />
        {options.timer === "sand" && (
          <SandFields of={options} players={props.players} change={change} />
        )}
        {hasBots && options.timer !== "none" && (
          <Choice
            label={minder}
            choices={minders}
            value={options.hourglass_minder}
            onChange={(hourglass_minder) => change({ hourglass_minder })}
          />
        )}
        {table.isHost && (
          <div class="button-row">
            {relevantOptions(options).ownCards && <OwnCardsButton {...props} />}
            <ShareButton {...props} />
          </div>
        )}
      </div>
    </details>
  );
}

function OwnCardsButton({ options, change }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{text().series.editor.title}</Button>
      {open && (
        <OwnCards
          chosen={options.custom_cards}
          choose={(custom_cards) => change({ custom_cards })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

function ShareButton({ table, options }: Props) {
  const [open, setOpen] = useState(false);
  const { share, shareHelp, shareNoDeal } = text().series.lobby;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{share}</Button>
      {open && (
        <LinkSheet
          table={table}
          title={share}
          options={{ ...options, sealed_hands: null, to_beat: null }}
          onClose={() => setOpen(false)}
        >
          <p>
            {shareHelp} {options.sealed_hands && shareNoDeal}
          </p>
        </LinkSheet>
      )}
    </>
  );
}
