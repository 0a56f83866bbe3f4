import { useState } from "preact/hooks";
import { t } from "../../locales";
import { Button } from "../../ui/controls/Button";
import { Link } from "../../ui/controls/Link";
import { ShareText } from "../../ui/controls/ShareText";
import { useConfirm } from "../../ui/overlays/Confirmation";
import { type Gathering, LEADER } from "../Gathering";
import { SheetButton } from "../SheetButton";
import { Card, useCards } from "./Card";

interface Props {
  gathering: Gathering;
  member: number;
}

/** Opens one person's card. The leader's own takes the gathering to another device. */
export function CardButton(props: Props) {
  const title = props.member === LEADER ? t("gathering.cards.own") : t("gathering.cards.one");
  return (
    <SheetButton icon="qr" title={title}>
      {() => <CardFields {...props} />}
    </SheetButton>
  );
}

function CardFields({ gathering, member }: Props) {
  const [edition, setEdition] = useState(0);
  const { cards: [card] = [], problem } = useCards(gathering.code, member, edition);
  const confirm = useConfirm();
  const isOwn = member === LEADER;

  async function reissue() {
    const question = {
      title: t("gathering.cards.reissueAsk"),
      loss: isOwn ? t("gathering.cards.ownLoss") : t("gathering.cards.reissueLoss"),
      yes: t("gathering.cards.reissueYes"),
    };
    if ((await confirm(question)) && (await gathering.send({ type: "reissue-card", member }))) {
      setEdition(edition + 1);
    }
  }

  if (!card) return <p role="status">{problem ?? t("common.loading")}</p>;
  return (
    <>
      {isOwn && <p>{t("gathering.cards.ownHelp")}</p>}
      <Card code={gathering.code} card={card} />
      <ShareText label={t("gathering.cards.link")} words={card.link} />
      <div class="button-row">
        {!isOwn && (
          <Link class="button" to={`g/${gathering.code}/cards?member=${member}`}>
            {t("gathering.cards.print")}
          </Link>
        )}
        <Button onClick={reissue}>{t("gathering.cards.reissue")}</Button>
      </div>
    </>
  );
}
