/** What a visitor sees before they are at the table, or when they cannot be. */

import type { ComponentChildren, VNode } from "preact";
import { text } from "../locales";
import { isolate } from "../locales/format";
import type { Goodbye, RoomView } from "../net/protocol.gen";
import type { TableClient } from "../net/TableClient";
import { Masthead } from "../ui/Masthead";
import { ReloadButton } from "../ui/ReloadButton";
import { AskForSeat } from "./AskForSeat";
import { HomeLink } from "./actions";
import { CodeForm } from "./CodeForm";
import { NameForm } from "./NameForm";
import { answerOrExplain } from "./Table";

export function Doorstep({ code, children }: { code: string; children: ComponentChildren }) {
  return (
    <div class="page">
      <Masthead title={text().join.title(code)} />
      <main class="panel stack narrow">
        {children}
        <HomeLink />
      </main>
    </div>
  );
}

export function Farewell({ code, reason }: { code: string; reason: Goodbye["reason"] }) {
  const { goodbye } = text().connection;
  return (
    <Doorstep code={code}>
      <p role="alert">{{ ...text().refusals, ...goodbye }[reason]}</p>
      {reason === "no-such-table" ? <CodeForm /> : <ReloadButton />}
    </Doorstep>
  );
}

interface JoinProps {
  client: TableClient;
  room: RoomView;
  Cover: () => VNode;
  removed: boolean;
}

export function JoinPage({ client, room, Cover, removed }: JoinProps) {
  const { join, games, refusals } = text();
  const names = room.members.map((member) => isolate(member.name));
  const isAsking = client.seatRequests.value.yours !== null;
  const farewell = client.handedOver.value ? join.handedOver : removed && join.removed;
  if (isAsking) {
    return (
      <Doorstep code={client.code}>
        <AskForSeat client={client} room={room} />
      </Doorstep>
    );
  }
  return (
    <Doorstep code={client.code}>
      <Cover />
      <h2>{games[room.game].title}</h2>
      {farewell && <p role="alert">{farewell}</p>}
      {room.locked ? (
        <p>{refusals.locked}</p>
      ) : (
        <NameForm
          action={join.join}
          remember
          onSubmit={(name) => answerOrExplain(client, { type: "join", name })}
        />
      )}
      <AskForSeat client={client} room={room} />
      {names.length > 0 && <p class="small-print">{join.here(names)}</p>}
    </Doorstep>
  );
}
