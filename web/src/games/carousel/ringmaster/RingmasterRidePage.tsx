import { useEffect } from "preact/hooks";
import { redirect } from "../../../browser/address";
import type { PageProps } from "../../../browser/routing";
import { t } from "../../../locales";
import { useClient } from "../../../table/connection/useClient";
import { useTableEffects } from "../../../table/connection/useTableEffects";
import type { Game, GameName } from "../../../table/game";
import { DisconnectedPage, JoinLayout } from "../../../table/join/JoinPage";
import { PauseSheet } from "../../../table/play/PauseSheet";
import { Table } from "../../../table/Table";
import { useChange } from "../../../ui/hooks/useChange";
import { carousel } from "..";
import { RideScreen } from "../ride/RideScreen";
import { changeOptions, changePlan, plan } from "./plan";
import { RingmasterMenu } from "./RingmasterMenu";
import { NextRide, Tools } from "./Tools";
import "./RingmasterRidePage.css";

/** A ride on the Ringmaster's device. It is set up at `carousel/ringmaster`. */
export default function RingmasterRidePage({ code }: PageProps) {
  const client = useClient(code);
  const [snapshot, me, goodbye] = [client.snapshot.value, client.me.value, client.goodbye.value];
  useTableEffects(snapshot);
  const isHost = snapshot?.room.game === "carousel" && snapshot.room.host === me;
  const view = isHost && snapshot.play?.game === "carousel" ? snapshot.play : null;
  const elsewhere = snapshot && !view && (isHost ? "carousel/ringmaster" : `t/${code}`);
  useEffect(() => {
    if (elsewhere) redirect(elsewhere);
    if (goodbye === "no-such-table" && plan.peek().table === code) changePlan({ table: "" });
  }, [elsewhere, goodbye]);
  // An offer of Work it out that was taken up holds for later rides too.
  const options = snapshot?.room.options.game === "carousel" ? snapshot.room.options : null;
  useChange(options?.work_it_out, (before) => {
    if (before !== false || !options?.work_it_out) return;
    changeOptions({ work_it_out: true });
  });

  if (goodbye) return <DisconnectedPage code={code} reason={goodbye} />;
  if (!snapshot || !view || me === null) {
    return <JoinLayout code={code}>{t("connection.connecting")}</JoinLayout>;
  }
  const ride = { table: new Table(client, snapshot, me, carousel as Game<GameName>), view };
  return (
    <>
      <RideScreen
        key={snapshot.room.games_started}
        {...ride}
        menu={<RingmasterMenu {...ride} />}
        tools={<Tools {...ride} />}
        actions={<NextRide {...ride} />}
      />
      {snapshot.room.paused && <PauseSheet table={ride.table} />}
    </>
  );
}
