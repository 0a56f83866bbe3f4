/** The pages for a visitor who is not in a gathering yet, or cannot get in. */

import { t } from "../../locales";
import { goodbyeWords } from "../../table/connection/goodbyeWords";
import { CodeForm } from "../../table/join/CodeForm";
import { JoinLayout } from "../../table/join/JoinPage";
import { Button } from "../../ui/controls/Button";
import { HomeLink } from "../../ui/controls/HomeLink";
import { ReloadButton } from "../../ui/controls/ReloadButton";
import { PageHeader } from "../../ui/page/PageHeader";
import type { Gathering } from "../Gathering";
import type { GatheringClient } from "../GatheringClient";
import { SignIn } from "./SignIn";
import type { CardInLink } from "./useCardInLink";

export function NotConnectedPage({ client }: { client: GatheringClient }) {
  const reason = client.goodbye.value;
  const isGone = reason === "no-such-table";
  return (
    <JoinLayout code={client.code}>
      <p role={reason ? "alert" : "status"}>
        {isGone
          ? t(client.state.value ? "gathering.leader.deleted" : "refusals.no-such-gathering")
          : reason
            ? goodbyeWords(reason)
            : t("common.loading")}
      </p>
      {isGone ? <CodeForm /> : reason && <ReloadButton />}
    </JoinLayout>
  );
}

interface Props {
  gathering: Gathering;
  card: CardInLink;
  /** Whether this page has shown somebody who was signed in. */
  wasIn: boolean;
}

export function EntrancePage({ gathering, card, wasIn }: Props) {
  const { Cover } = gathering.loaded.game;
  return (
    <div class="page">
      <PageHeader title={gathering.title} />
      <main
        class={
          gathering.device.free_names.length > 0 ? "panel stack entrance" : "panel stack narrow"
        }
      >
        {card.problem ? (
          <>
            <p role="alert">{card.problem}</p>
            <Button kind="teal" onClick={card.dismiss}>
              {t("gathering.join.withoutCard")}
            </Button>
          </>
        ) : (
          <>
            {gathering.device.free_names.length === 0 && <Cover />}
            {wasIn && <p role="alert">{t("gathering.join.signedOut")}</p>}
            <SignIn gathering={gathering} />
          </>
        )}
        <HomeLink />
      </main>
    </div>
  );
}
