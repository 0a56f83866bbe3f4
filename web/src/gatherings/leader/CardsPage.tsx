import { query } from "../../browser/address";
import type { PageProps } from "../../browser/routing";
import { wholeNumber } from "../../browser/typed";
import { t } from "../../locales";
import { Button } from "../../ui/controls/Button";
import { ReloadButton } from "../../ui/controls/ReloadButton";
import { LoadingPage } from "../../ui/page/LoadingPage";
import { PageHeader } from "../../ui/page/PageHeader";
import { LEADER } from "../Gathering";
import { byName } from "../join/SignIn";
import { Card, useCards } from "./Card";
import "../gatherings.css";

/** The children's cards, to print and cut out. */
export default function CardsPage({ code }: PageProps) {
  const { cards, problem } = useCards(code, wholeNumber(query.value.get("member")) || undefined);
  const title = t("gathering.cards.title");
  if (!cards) {
    return (
      <LoadingPage title={title} problem={problem ? { words: problem } : null}>
        <ReloadButton />
      </LoadingPage>
    );
  }
  const children = byName(cards.filter(({ member }) => member !== LEADER));
  return (
    <div class="page cards-page">
      <PageHeader title={title} back={`g/${code}`} />
      <main class="stack">
        <div class="panel stack narrow">
          <p>{children.length > 0 ? t("gathering.cards.help") : t("gathering.board.nobody")}</p>
          <Button kind="primary" disabled={children.length === 0} onClick={() => print()}>
            {t("gathering.cards.print")}
          </Button>
        </div>
        <div class="card-sheet">
          {children.map((card) => (
            <Card key={card.member} code={code} card={card} />
          ))}
        </div>
      </main>
    </div>
  );
}
