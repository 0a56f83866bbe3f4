import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { TableClient } from "../net/TableClient";
import { useTableEffects } from "../table/connection/useTableEffects";
import type { Game, GameName } from "../table/game";
import { PauseSheet } from "../table/play/PauseSheet";
import { BIG_SCREEN, type GatheringControls, Table } from "../table/Table";

const RETRY_MS = 2000;

interface Props extends GatheringControls {
  code: string;
  game: Game<GameName>;
  /** A big screen's own. */
  token?: string;
  /** Shown until the table has answered. */
  children: ComponentChildren;
}

/** A game at one of a gathering's tables. The gathering's own connection shows the banners. */
export function GatheringTable({ code, game, token, children, ...controls }: Props) {
  const [tries, setTries] = useState(0);
  const client = useMemo(() => new TableClient(code, token), [code, tries]);
  useEffect(() => () => client.close(), [client]);
  // While the gathering still names this table, a goodbye is only a passing fault.
  const isDismissed = client.goodbye.value !== null;
  useEffect(() => {
    const timer = isDismissed ? setTimeout(() => setTries(tries + 1), RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [client, isDismissed]);
  const snapshot = client.snapshot.value;
  useTableEffects(snapshot);
  if (!snapshot?.play) return children;
  const table = new Table(client, snapshot, client.me.value ?? BIG_SCREEN, game, controls);
  return (
    <>
      <game.Screen key={code} table={table} view={snapshot.play} />
      {snapshot.room.paused && game.isTimed && <PauseSheet table={table} />}
    </>
  );
}
