import { useState } from "preact/hooks";
import { t } from "../../locales";
import { anyOf, isolate } from "../../locales/format";
import type { RoomView } from "../../net/protocol.gen";
import type { TableClient } from "../../net/TableClient";
import { Button } from "../../ui/controls/Button";
import { answerOrExplain } from "../Table";
import "../members/Requests.css";

/** For somebody on a new device: says who they are, and waits for the table to agree. */
export function AskForSeat({ client, room }: { client: TableClient; room: RoomView }) {
  const [showsAll, setShowsAll] = useState(false);
  const { yours, refused } = client.seatRequests.value;
  const nameOf = (id: number) => isolate(room.members.find((each) => each.id === id)?.name ?? "");
  const ask = (member: number | null) => answerOrExplain(client, { type: "ask-for-seat", member });

  if (yours) {
    const { deciders, member, number } = yours;
    const others = deciders.filter((id) => id !== member).slice(0, 3);
    const alone =
      deciders.length > 0
        ? t("seatRequest.onOldPhone")
        : t("seatRequest.nobody", { name: nameOf(member) });
    return (
      <div class="request stack">
        <p role="status">
          {others.length > 0 ? t("seatRequest.show", { names: anyOf(others.map(nameOf)) }) : alone}
        </p>
        <strong class="request-number" translate={false}>
          {number}
        </strong>
        <Button onClick={() => ask(null)}>{t("seatRequest.withdraw")}</Button>
      </div>
    );
  }
  const me = client.me.value;
  const people = room.members.filter(({ id, bot, owner }) => id !== me && !bot && !owner);
  const offered = showsAll ? people : people.filter(({ present }) => !present).slice(0, 3);
  return (
    <>
      {refused && <p role="alert">{t("seatRequest.refused")}</p>}
      {offered.length > 0 && <p class="small-print">{t("seatRequest.newPhone")}</p>}
      {offered.map(({ id }) => (
        <Button key={id} kind="teal" onClick={() => ask(id)}>
          {t("seatRequest.iAm", { name: nameOf(id) })}
        </Button>
      ))}
      {offered.length < people.length && (
        <Button kind="quiet" onClick={() => setShowsAll(true)}>
          {t("seatRequest.hadASeat")}
        </Button>
      )}
    </>
  );
}
