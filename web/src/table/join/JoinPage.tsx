/** The pages for a visitor who has not joined a table, or cannot. */

import type { ComponentChildren, VNode } from "preact";
import { t } from "../../locales";
import { allOf, isolate } from "../../locales/format";
import { pathOfCode } from "../../net/codes";
import type { RoomView } from "../../net/protocol.gen";
import type { TableClient } from "../../net/TableClient";
import type { GoodbyeReason } from "../../net/transport";
import { HomeLink } from "../../ui/controls/HomeLink";
import { ReloadButton } from "../../ui/controls/ReloadButton";
import { PageHeader } from "../../ui/page/PageHeader";
import { goodbyeWords } from "../connection/goodbyeWords";
import { answerOrExplain } from "../Table";
import { AskForSeat } from "./AskForSeat";
import { CodeForm } from "./CodeForm";
import { NameForm } from "./NameForm";

export function JoinLayout({ code, children }: { code: string; children: ComponentChildren }) {
  return (
    <div class="page">
      <PageHeader title={pathOfCode(code)[0] === "g" ? code : t("join.title", { code })} />
      <main class="panel stack narrow">
        {children}
        <HomeLink />
      </main>
    </div>
  );
}

export function DisconnectedPage({ code, reason }: { code: string; reason: GoodbyeReason }) {
  return (
    <JoinLayout code={code}>
      <p role="alert">{goodbyeWords(reason)}</p>
      {reason === "no-such-table" ? <CodeForm /> : <ReloadButton />}
    </JoinLayout>
  );
}

interface JoinProps {
  client: TableClient;
  room: RoomView;
  Cover: () => VNode;
  removed: boolean;
}

export function JoinPage({ client, room, Cover, removed }: JoinProps) {
  const names = room.members.map((member) => isolate(member.name));
  const isAsking = client.seatRequests.value.yours !== null;
  const seatLost = client.handedOver.value ? t("join.handedOver") : removed && t("join.removed");
  if (isAsking) {
    return (
      <JoinLayout code={client.code}>
        <AskForSeat client={client} room={room} />
      </JoinLayout>
    );
  }
  return (
    <JoinLayout code={client.code}>
      <Cover />
      <h2>{t(`${room.game}.about.title`)}</h2>
      {seatLost && <p role="alert">{seatLost}</p>}
      {room.locked ? (
        <p>{t("refusals.locked")}</p>
      ) : (
        <NameForm
          action={t("join.join")}
          remember
          onSubmit={(name) => answerOrExplain(client, { type: "join", name })}
        />
      )}
      <AskForSeat client={client} room={room} />
      {names.length > 0 && <p class="small-print">{t("join.here", { names: allOf(names) })}</p>}
    </JoinLayout>
  );
}
