import { useEffect } from "preact/hooks";
import type { PageProps } from "../../browser/address";
import { redirect } from "../../browser/address";
import { carousel } from "../../carousel";
import { RideScreen } from "../../carousel/RideScreen";
import { Menu } from "../../carousel/ringmaster/Menu";
import { changePlan, plan } from "../../carousel/ringmaster/plan";
import { NextRide, Tools } from "../../carousel/ringmaster/Tools";
import { text } from "../../locales";
import { Doorstep, Farewell } from "../../table/Doorstep";
import type { Game, GameName } from "../../table/game";
import { PauseSheet } from "../../table/PauseSheet";
import { Table } from "../../table/Table";
import { useClient } from "../../table/useClient";
import { useTableFeel } from "../../table/useTableFeel";
import "../../carousel/ringmaster/Riding.css";

/** A ride on the Ringmaster's device. It is set up at `carousel/ringmaster`. */
export default function RingmasterRide({ code }: PageProps) {
  const client = useClient(code);
  const [snapshot, me, goodbye] = [client.snapshot.value, client.me.value, client.goodbye.value];
  useTableFeel(snapshot);
  const isHost = snapshot?.room.game === "carousel" && snapshot.room.host === me;
  const view = isHost && snapshot.play?.game === "carousel" ? snapshot.play : null;
  const elsewhere = snapshot && !view && (isHost ? "carousel/ringmaster" : `t/${code}`);
  useEffect(() => {
    if (elsewhere) redirect(elsewhere);
    if (goodbye === "no-such-table" && plan.peek().table === code) changePlan({ table: "" });
  }, [elsewhere, goodbye]);

  if (goodbye) return <Farewell code={code} reason={goodbye} />;
  if (!snapshot || !view || me === null) {
    return <Doorstep code={code}>{text().connection.connecting}</Doorstep>;
  }
  const ride = { table: new Table(client, snapshot, me, carousel as Game<GameName>), view };
  return (
    <>
      <RideScreen
        key={snapshot.room.games_started}
        {...ride}
        menu={<Menu {...ride} />}
        tools={<Tools {...ride} />}
        actions={<NextRide {...ride} />}
      />
      {snapshot.room.paused && <PauseSheet table={ride.table} />}
    </>
  );
}
