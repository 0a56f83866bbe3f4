import { useState } from "preact/hooks";
import { text } from "../../locales";
import type { FringersOptions } from "../../net/protocol.gen";
import type { OptionsProps } from "../../table/game";
import { Button } from "../../ui/Button";
import { Choice, Stepper, Toggle } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { notify } from "../../ui/Notices";
import { TimeRings } from "../art/TimeRings";
import { LinkSheet } from "./LinkSheet";
import type { OwnCards } from "./OwnCards";
import { TimerPicture } from "./pictures";
import { extraTags, whatMatters } from "./setUp";
import { Tags } from "./Tags";
import "./Extras.css";

type Props = OptionsProps<FringersOptions>;

const TIME_RINGS = { min: 1, max: 20 };
const SAND_SECONDS = { min: 10, max: 120, step: 5 };

/** The options that few tables change. While they are folded away, tags tell what is unusual. */
export function Extras(props: Props) {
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
        {options.timer === "sand" && <Sand {...props} />}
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
            {whatMatters(options).ownCards && <OwnCardsButton {...props} />}
            <ShareButton {...props} />
          </div>
        )}
      </div>
    </details>
  );
}

function Sand({ options: { time_rings, sand_seconds }, players, change }: Props) {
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

function OwnCardsButton({ options, change }: Props) {
  const [editor, setEditor] = useState<{ OwnCards: typeof OwnCards }>();
  const open = () =>
    import("./OwnCards").then(setEditor, () => notify(text().connection.unreachable));
  return (
    <>
      <Button onClick={open}>{text().series.editor.title}</Button>
      {editor && (
        <editor.OwnCards
          chosen={options.custom_cards}
          choose={(custom_cards) => change({ custom_cards })}
          onClose={() => setEditor(undefined)}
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
