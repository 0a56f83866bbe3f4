import { t } from "../../../locales";
import type { FringersOptions } from "../../../net/protocol.gen";
import type { OptionsProps } from "../../../table/game";
import { Button } from "../../../ui/controls/Button";
import { Choice, Toggle } from "../../../ui/controls/fields";
import { useBusy } from "../../../ui/input/useBusy";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { Standing } from "../series/Standing";
import { RuleTips } from "../tips/RuleTips";
import { AdvancedOptions } from "./AdvancedOptions";
import { BlingToggle, ColourChoice, GameChoice, LevelChoice } from "./dealFields";
import { FixedDeal } from "./FixedDeal";
import { TensionPicture } from "./optionPictures";
import { hidesCards, mainTags, relevantOptions } from "./optionTags";
import { Tags } from "./Tags";

export default function RoundOptionsForm(props: OptionsProps<FringersOptions>) {
  const { table, options, change } = props;
  const matters = relevantOptions(options);
  const confirm = useConfirm();
  // This also rerenders the choices, which resets one that was tapped and then not confirmed.
  const [, whileAsking] = useBusy();

  /** Changes an option that defines a series: the kind of game, the level or the colour. */
  function changeSeries(changes: Partial<FringersOptions>) {
    const { standing } = table.room;
    if (!standing?.score) return change(changes);
    const loss = t("fringers.setup.leaveSeries.loss", {
      kind: t(`fringers.series.kinds.${standing.kind}`),
      score: t("fringers.series.score", { score: standing.score, goal: standing.goal }),
    });
    const title = t("fringers.setup.leaveSeries.title");
    const yes = t("fringers.setup.leaveSeries.yes");
    whileAsking(async () => {
      if (await confirm({ title, loss, yes })) change(changes);
    });
  }

  async function dropDeal() {
    const question = {
      title: t("fringers.setup.askDropDeal.title"),
      loss: t("fringers.setup.askDropDeal.loss"),
      yes: t("fringers.setup.askDropDeal.yes"),
    };
    if (await confirm(question)) change({ sealed_hands: null });
  }

  return (
    <>
      {options.sealed_hands ? (
        <FixedDeal setUp={options}>
          <Tags tags={mainTags(options)} />
          {table.isHost && <Button onClick={dropDeal}>{t("fringers.setup.dropDeal")}</Button>}
        </FixedDeal>
      ) : (
        <GameChoice of={options} change={changeSeries} />
      )}
      <Standing table={table} />
      {matters.level && <LevelChoice of={options} change={changeSeries} />}
      {matters.colour && <ColourChoice of={options} change={changeSeries} />}
      <Choice
        label={t("fringers.setup.tension")}
        choices={{
          box: t("fringers.setup.tensions.box"),
          tense: t("fringers.setup.tensions.tense"),
          brutal: t("fringers.setup.tensions.brutal"),
        }}
        picture={(tension) => <TensionPicture tension={tension} />}
        help={t(`fringers.setup.tensionHelp.${options.tension}`)}
        value={options.tension}
        onChange={(tension) => change({ tension })}
      />
      {matters.hideCards && (
        <Toggle
          label={t("fringers.setup.hideCards")}
          help={t("fringers.setup.hideCardsHelp")}
          value={hidesCards(options)}
          onChange={(hide_cards) => change({ hide_cards, open_cards: !hide_cards })}
        />
      )}
      {!options.sealed_hands && <BlingToggle of={options} change={change} />}
      <RuleTips
        level={matters.level || options.sealed_hands ? options.level : "easy"}
        colour={matters.colour ? options.colour : undefined}
        bling={options.bling}
      />
      <AdvancedOptions {...props} />
    </>
  );
}
