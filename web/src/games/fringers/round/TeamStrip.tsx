import { t } from "../../../locales";
import { Portrait } from "../../../table/members/Portrait";
import type { Table } from "../../../table/Table";
import { Icon } from "../../../ui/display/Icon";
import { Name } from "../../../ui/display/Name";
import { RingIcon } from "../art/RingIcon";
import { RINGS_ON_A_CARD } from "../constants.gen";
import { type Hand, hasGlitter } from "../hands";
import { soleSeat } from "./stations";
import "./TeamStrip.css";

/** Everyone's progress: a dial round each portrait fills as their rings come right. */
export function TeamStrip({ table, hands }: { table: Table; hands: readonly Hand[] }) {
  return (
    <ol class="team" aria-label={t("fringers.team")}>
      {table.room.lineup.map((member, index) => {
        const hand = hands[index];
        const name = table.nameOf(member.id);
        const right = hand?.progress ?? 0;
        return (
          <li key={member.id} class={member.present || member.stand_in ? undefined : "team-away"}>
            <span class="team-dial" style={{ "--share": right / RINGS_ON_A_CARD }}>
              <Portrait table={table} member={member} />
              {hand?.complete && <Icon name="check" />}
              {hand && hasGlitter(hand.stacks) && <RingIcon ring="*" class="team-glitter" />}
            </span>
            <Name aria-hidden="true">
              {index + 1 === soleSeat(table) ? t("fringers.you") : member.name}
            </Name>
            <span class="unseen">
              {hand?.complete
                ? t("fringers.finished", { name })
                : t("fringers.progress", { name, rings: right })}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
