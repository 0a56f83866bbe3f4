import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { lazyPart } from "../../../net/lazyPage";
import type { FringersOptions } from "../../../net/protocol.gen";
import type { OptionsProps } from "../../../table/game";
import { Button } from "../../../ui/controls/Button";
import { Choice } from "../../../ui/controls/fields";
import { Icon } from "../../../ui/display/Icon";
import { SandFields } from "./dealFields";
import { TimerPicture } from "./optionPictures";
import { extraTags, relevantOptions } from "./optionTags";
import { Tags } from "./Tags";
import "./AdvancedOptions.css";

const LinkSheet = lazyPart(() => import("./LinkSheet"));
const OwnCards = lazyPart(() => import("./OwnCards"));

const TIMERS = ["sand", "tight", "none"] as const;

type Props = OptionsProps<FringersOptions>;

/** The options that few tables change. While collapsed, tags show the changed ones. */
export function AdvancedOptions(props: Props) {
  const { table, options, hasBots, change } = props;
  return (
    <details class="extras">
      <summary>
        <span>
          {t("fringers.setup.more")} <Tags tags={extraTags(options)} />
        </span>
        <Icon name="forward" />
      </summary>
      <div class="stack">
        {options.tension === "box" && <TimerFields {...props} />}
        {hasBots && (options.tension !== "box" || options.timer !== "none") && (
          <Choice
            label={t("fringers.options.minder")}
            choices={{
              people: t("fringers.options.minders.people"),
              bot: t("fringers.options.minders.bot"),
            }}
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

function TimerFields({ options, players, change }: Props) {
  const { timer } = options;
  // Tense has taken the tight timer's place. Stored tables and links may still have it.
  const timers = timer === "tight" ? TIMERS : TIMERS.filter((each) => each !== "tight");
  const choices = timers.map((each) => [each, t(`fringers.setup.timers.${each}`)]);
  return (
    <>
      <Choice<typeof timer>
        label={t("fringers.setup.timer")}
        choices={Object.fromEntries(choices)}
        picture={(timer) => <TimerPicture timer={timer} />}
        help={t(`fringers.setup.timerHelp.${timer}`)}
        value={timer}
        onChange={(timer) => change({ timer })}
      />
      {timer === "sand" && <SandFields of={options} players={players} change={change} />}
    </>
  );
}

function OwnCardsButton({ options, change }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("fringers.editor.title")}</Button>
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
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("fringers.setup.share")}</Button>
      {open && (
        <LinkSheet
          table={table}
          title={t("fringers.setup.share")}
          options={{ ...options, sealed_hands: null, to_beat: null }}
          onClose={() => setOpen(false)}
        >
          <p>
            {t("fringers.setup.shareHelp")}{" "}
            {options.sealed_hands && t("fringers.setup.shareNoDeal")}
          </p>
        </LinkSheet>
      )}
    </>
  );
}
