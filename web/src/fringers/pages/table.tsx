/** Where a shared link leads: its set-up, and a table that is opened with it. */

import { goTo } from "../../browser/address";
import { text } from "../../locales";
import { blamesQuestion, createTable } from "../../net/api";
import type { LinkedSetUp, Refused } from "../../net/protocol.gen";
import { whyNoAnswer } from "../../net/request";
import { useStudy } from "../../net/useStudy";
import { HomeLink } from "../../table/actions";
import { NameForm } from "../../table/NameForm";
import { Masthead } from "../../ui/Masthead";
import { ReloadButton } from "../../ui/ReloadButton";
import { Cover } from "../art/Cover";
import { FixedDeal } from "../setup/FixedDeal";
import { keptCards } from "../setup/keptCards";
import { extraTags, mainTags, type SetUp } from "../setup/setUp";
import { Tags } from "../setup/Tags";
import "./table.css";

export default function LinkedTable() {
  const { answer: linked, refusal } = useStudy("fringers/set-up", {
    query: location.search.slice(1),
  });
  return (
    <div class="page">
      <Masthead title={text().games.fringers.title} />
      <main class="panel stack narrow linked-table">
        <Cover />
        {linked ? <Invitation {...linked} /> : <Trouble refusal={refusal} />}
        <HomeLink />
      </main>
    </div>
  );
}

function Invitation({ options, shown }: LinkedSetUp) {
  const words = text().series.link;
  const setUp = shown as SetUp;

  async function open(name: string) {
    const code = await createTable({ game: "fringers", name, options });
    if (!code) return;
    if (setUp.custom_cards.length > 0) keptCards.merge({ cards: setUp.custom_cards });
    goTo(`t/${code}`);
  }

  return (
    <>
      <h2>{options.deal ? words.challenge : words.table}</h2>
      <FixedDeal setUp={setUp} />
      <Tags tags={[...mainTags(setUp), ...extraTags(setUp)]} />
      <NameForm action={text().home.open} remember onSubmit={open} />
    </>
  );
}

function Trouble({ refusal }: { refusal: Refused | undefined }) {
  const { series } = text();
  if (refusal === undefined) return <p>{series.link.reading}</p>;
  if (blamesQuestion(refusal)) {
    const newer = String(refusal.reason) === "newer-format";
    return <p role="alert">{newer ? series.link.newer : series.link.damaged}</p>;
  }
  return (
    <>
      <p role="alert">{whyNoAnswer(refusal)}</p>
      <ReloadButton />
    </>
  );
}
