import { t } from "../../../locales";
import type { FringersView } from "../../../net/protocol.gen";
import { Portrait } from "../../../table/members/Portrait";
import type { Table } from "../../../table/Table";
import { Name } from "../../../ui/display/Name";
import { closeness, isRecord, records, shownAwards } from "./endingWords";
import "./Highlights.css";

/** How close a round was, who helped, and the table's records. */
export function Highlights({ table, view }: { table: Table; view: FringersView }) {
  const { ending } = view;
  if (!ending) return null;
  const { lineup } = table.room;
  const isPerson = (seat: number) => !(lineup[seat - 1]?.bot ?? lineup[seat - 1]?.stand_in);
  return (
    <div class="highlights">
      <p class="closeness">
        {closeness(view, ending)} {isRecord(view, ending) && <b>{t("fringers.ending.record")}</b>}
      </p>
      <ul class="awards">
        {shownAwards(ending, isPerson).map(({ seat, deed, times }) => {
          const member = lineup[seat - 1];
          return (
            member && (
              <li key={seat}>
                <Portrait table={table} member={member} />
                <div>
                  <b>{t(`fringers.ending.awards.${deed}`)}</b> <Name>{member.name}</Name>
                </div>
                <small>{t(`fringers.ending.deeds.${deed}`, { times })}</small>
              </li>
            )
          );
        })}
      </ul>
      <p class="records">{records(view, ending)}</p>
    </div>
  );
}
