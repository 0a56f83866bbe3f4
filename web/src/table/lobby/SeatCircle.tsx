import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import type { MemberView } from "../../net/protocol.gen";
import { Icon } from "../../ui/display/Icon";
import { Name } from "../../ui/display/Name";
import { Portrait } from "../members/Portrait";
import type { Table } from "../Table";
import "./SeatCircle.css";

interface SeatCircleProps {
  table: Table;
  chosen?: number;
  onChoose?: (member: number) => void;
  /** What lies on the table. */
  children: ComponentChildren;
}

/** The seats from above: clockwise is each player's left, as round a real table. */
export function SeatCircle({ table, chosen, onChoose, children }: SeatCircleProps) {
  const { seated, room } = table;
  const places = Math.max(seated.length, room.min_seats, 2);
  const spot = (index: number) => {
    const angle = (2 * Math.PI * index) / places;
    return { left: `${50 - 39 * Math.sin(angle)}%`, top: `${50 + 38 * Math.cos(angle)}%` };
  };
  return (
    <div class="seat-circle">
      <div class="tabletop">{children}</div>
      <ol aria-label={t("lobby.seats")}>
        {seated.map((member, index) => (
          <li key={member.id} style={spot(index)}>
            <button
              type="button"
              class="seat"
              aria-pressed={member.id === chosen}
              disabled={!table.isHost && !table.plays(member)}
              onClick={() => onChoose?.(member.id)}
            >
              <Sitter table={table} member={member} />
            </button>
          </li>
        ))}
        {Array.from({ length: places - seated.length }, (_, index) => (
          <li key={`free-${index}`} class="seat seat-free" style={spot(seated.length + index)}>
            {t("lobby.emptySeat")}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Sitter({ table, member }: { table: Table; member: MemberView }) {
  const isHost = member.id === table.room.host;
  const isMe = member.id === table.me;
  const facts = [
    isMe && t("lobby.you"),
    isHost ? t("lobby.host") : member.ready && t("lobby.ready"),
  ];
  return (
    <>
      <Portrait table={table} member={member} />
      <Name class={isMe ? "name-mine" : ""}>{member.name}</Name>
      <span class="unseen">{facts.filter(Boolean).join(", ")}</span>
      {member.ready && (
        <span class={isHost ? "badge badge-host" : "badge"}>
          <Icon name={isHost ? "crown" : "check"} />
        </span>
      )}
      {!member.present && <span class="seat-away">{t("lobby.away")}</span>}
    </>
  );
}
