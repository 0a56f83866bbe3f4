import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales";
import type { MemberView } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { Name } from "../../ui/display/Name";
import { useConfirm } from "../../ui/overlays/Confirmation";
import { Sheet } from "../../ui/overlays/Sheet";
import { NameForm } from "../join/NameForm";
import type { Table } from "../Table";
import "./MemberActions.css";

/** Whether a member who leaves would lose something by it, even if they join again. */
export function leavingCosts({ room }: Table, member: MemberView | undefined): boolean {
  return !member?.bot && (room.games_started > 0 || room.locked);
}

/** What the host may do with anybody, and a player with themselves and their guests. */
export function MemberActions({ table, member }: { table: Table; member: MemberView }) {
  const confirm = useConfirm();
  const [renaming, setRenaming] = useState(false);
  const { seats, lineup } = table.room;
  const { id } = member;
  const element = useRef<HTMLDivElement>(null);
  // On a short phone the actions may open below the visible area.
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [id]);
  const name = table.nameOf(id);
  const [isMe, isSeated] = [id === table.me, seats.includes(id)];
  const isOtherPerson = !isMe && !member.bot && !member.owner;
  const isPlaying = table.isRunning && lineup.some((player) => player.id === id);

  function move(steps: number) {
    const other = seats.at((seats.indexOf(id) + steps) % seats.length) ?? id;
    const swapped = seats.map((each) => (each === id ? other : each === other ? id : each));
    return table.send({ type: "order-seats", seats: swapped });
  }

  async function rename(typed: string) {
    if (await table.send({ type: "rename", name: typed, member: id })) setRenaming(false);
  }

  async function remove() {
    const question = {
      title: t("lobby.removeAsk", { name }),
      loss: t("lobby.removeLoss"),
      yes: t("lobby.removeYes"),
    };
    if (leavingCosts(table, member) && !(await confirm(question))) return;
    await table.send({ type: "remove", member: id });
  }

  const watchWords = table.isRunning ? t("lobby.watchNext") : t("lobby.watch");
  return (
    <div ref={element} class="member-actions" data-occasion={id}>
      {table.isHost && isSeated && seats.length > 1 && lineup.length === 0 && (
        <>
          <Button icon="back" onClick={() => move(-1)}>
            {t("lobby.moveBack")}
          </Button>
          <Button icon="forward" onClick={() => move(1)}>
            {t("lobby.moveOn")}
          </Button>
        </>
      )}
      <Button icon="pencil" onClick={() => setRenaming(true)}>
        {isMe ? t("lobby.rename") : t("lobby.renameOther")}
      </Button>
      {table.isHost && isOtherPerson && member.present && (
        <Button icon="crown" onClick={() => table.send({ type: "hand-over-host", member: id })}>
          {t("lobby.makeHost")}
        </Button>
      )}
      {table.isHost && isOtherPerson && (isSeated || table.hasFreeSeat) && (
        <Button
          icon={isSeated ? "eye" : "plus"}
          onClick={() => table.send({ type: "set-seated", seated: !isSeated, member: id })}
        >
          {isSeated ? watchWords : t("lobby.giveSeat")}
        </Button>
      )}
      {!isMe && !isPlaying && (
        <Button icon="close" onClick={remove}>
          {t("lobby.remove", { name })}
        </Button>
      )}
      {renaming && (
        <Sheet
          title={isMe ? t("lobby.rename") : t("lobby.renameOther")}
          onClose={() => setRenaming(false)}
        >
          <NameForm
            action={t("lobby.save")}
            label={isMe ? undefined : t("lobby.newName", { name })}
            remember={isMe}
            onSubmit={rename}
          />
        </Sheet>
      )}
    </div>
  );
}

interface MemberChipsProps {
  members: MemberView[];
  chosen?: number;
  /** Without it, the chips are not buttons. */
  onChoose?: (member: number) => void;
}

export function MemberChips({ members, chosen, onChoose }: MemberChipsProps) {
  return members.map(({ id, name }) => (
    <button
      key={id}
      type="button"
      aria-pressed={id === chosen}
      disabled={!onChoose}
      onClick={() => onChoose?.(id)}
    >
      <Name>{name}</Name>
    </button>
  ));
}

/** The lobby's member actions, for the host during a game. */
export function PlayersButton({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const [chosen, choose] = useState<number>();
  const { members } = table.room;
  const member = members.find(({ id }) => id === chosen);
  if (!table.isHost) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("table.players")}</Button>
      {open && (
        <Sheet title={t("table.players")} onClose={() => setOpen(false)}>
          <div class="member-chips">
            <MemberChips members={members} chosen={chosen} onChoose={choose} />
          </div>
          {member ? (
            <MemberActions table={table} member={member} />
          ) : (
            <p class="small-print">{t("table.tapAName")}</p>
          )}
        </Sheet>
      )}
    </>
  );
}
