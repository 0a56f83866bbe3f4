import { goTo } from "../../browser/address";
import { t } from "../../locales";
import { allOf } from "../../locales/format";
import type { RoomView } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { useConfirm } from "../../ui/overlays/Confirmation";
import { PageHeader } from "../../ui/page/PageHeader";
import { GuideLinks, useOpenGuide } from "../guides/guides";
import { leavingCosts } from "../members/MemberActions";
import { Requests } from "../members/Requests";
import { isMissing, type Table } from "../Table";
import { HostPanel } from "./HostPanel";
import { Seating } from "./Seating";
import { useOptions } from "./useOptions";
import "./Lobby.css";

type Options = Required<RoomView["options"]>;

export function Lobby({ table }: { table: Table }) {
  const { room, game } = table;
  const [options, change] = useOptions(room.options as Options, (options) =>
    table.send({ type: "set-options", options }),
  );
  const guide = useOpenGuide(table);
  const confirm = useConfirm();
  const hasBots = table.seated.some((member) => member.bot);
  const fields = { table, options, players: room.seats.length, hasBots, change };

  async function leave() {
    const question = {
      title: t("lobby.leaveAsk"),
      loss: t("lobby.leaveLoss"),
      yes: t("lobby.leaveYes"),
    };
    if (leavingCosts(table, table.member(table.me)) && !(await confirm(question))) return;
    if (await table.send({ type: "remove", member: table.me })) goTo("");
  }

  if (guide) return guide;
  return (
    <div class="page">
      <PageHeader title={t(`${room.game}.about.title`)} />
      {/* First for guests, who have nothing else to do here. */}
      {!table.isHost && <GuideLinks table={table} />}
      <main class="lobby">
        <Seating table={table} />
        <section class="stack">
          {table.isHost && <GuideLinks table={table} />}
          {game.SetUp ? <game.SetUp {...fields} /> : <HostPanel {...fields} />}
          <div class="button-row">
            {(table.hasSeat || (table.isHost && table.hasFreeSeat)) && (
              <Button
                kind="quiet"
                onClick={() => table.send({ type: "set-seated", seated: !table.hasSeat })}
              >
                {table.hasSeat ? t("lobby.stand") : t("lobby.sit")}
              </Button>
            )}
            <Button kind="quiet" onClick={leave}>
              {t("lobby.leave")}
            </Button>
          </div>
        </section>
        <StartBar table={table} />
      </main>
    </div>
  );
}

/** Why the game cannot start yet, if there is a reason. */
function obstacle(table: Table): string | null {
  const { room, seated } = table;
  const missing = room.min_seats - seated.length;
  const late = seated.filter((member) => !member.ready || isMissing(member));
  if (missing > 0) return t("lobby.needPlayers", { missing });
  if (room.unplayable) return t(`refusals.${room.unplayable}`);
  return late.length > 0
    ? t("lobby.waitingFor", { names: allOf(late.map(({ id }) => table.nameOf(id))) })
    : null;
}

export function lobbyStatus(table: Table): string {
  return (
    obstacle(table) ??
    (table.isHost
      ? t("lobby.allReady")
      : t("lobby.hostStarts", { name: table.nameOf(table.room.host) }))
  );
}

function StartBar({ table }: { table: Table }) {
  const ready = table.member(table.me)?.ready;
  return (
    <div class="start-bar">
      <Requests table={table} />
      <p role="status">{lobbyStatus(table)}</p>
      {table.isHost ? (
        <Button
          kind="primary"
          disabled={obstacle(table) !== null}
          onClick={() => table.send({ type: "start" })}
        >
          {t("lobby.start")}
        </Button>
      ) : table.hasSeat ? (
        <Button
          kind={ready ? "plain" : "primary"}
          onClick={() => table.send({ type: "set-ready", ready: !ready })}
        >
          {ready ? t("lobby.notReady") : t("lobby.imReady")}
        </Button>
      ) : (
        <Button
          kind="primary"
          disabled={!table.hasFreeSeat}
          onClick={() => table.send({ type: "set-seated", seated: true })}
        >
          {t("lobby.sit")}
        </Button>
      )}
    </div>
  );
}
