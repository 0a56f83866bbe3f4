/** The two layouts of hands: one between its neighbours', or everybody's, read-only. */

import { t } from "../../../locales";
import type { FringersView } from "../../../net/protocol.gen";
import type { Table } from "../../../table/Table";
import { Name } from "../../../ui/display/Name";
import { useMedia } from "../../../ui/hooks/useMedia";
import { useTap } from "../../../ui/input/useTap";
import { seatColour } from "../art/seats";
import { HandPanel } from "../passing/HandPanel";
import { type Station, soleSeat } from "./stations";

interface HandsProps {
  table: Table;
  view: FringersView;
  station: Station;
}

function NameTag({ table, seat, note }: { table: Table; seat: number; note?: string }) {
  return (
    <>
      <Name style={{ "--seat": seatColour(seat) }}>
        {seat === soleSeat(table) ? t("fringers.you") : table.nameAt(seat)}
      </Name>
      {note && <small>{note}</small>}
    </>
  );
}

export function HandAndNeighbours(props: HandsProps & { seat: number; compact: boolean }) {
  const { table, view, station, seat } = props;
  const { left, right, receivers = [] } = station.passing.hands.value[seat - 1] ?? {};
  const isOwn = seat === station.seat;
  const panel = (shown: number, note?: string, asleep = false) => (
    <HandPanel
      key={shown}
      passing={station.passing}
      seat={shown}
      label={
        shown === soleSeat(table)
          ? t("fringers.yourHand")
          : t("fringers.handOf", { name: table.nameAt(shown) })
      }
      compact={props.compact}
      touchable
      asleep={asleep}
      {...(isOwn ? { callState: station.callState } : { calls: station.callState.callsOf(shown) })}
    >
      <NameTag table={table} seat={shown} note={isOwn ? note : undefined} />
    </HandPanel>
  );
  // Room for the right neighbour is reserved all round, so nothing shifts when the glitter arrives.
  return (
    <div class="my-hands">
      {left && panel(left, t("fringers.onYourLeft"))}
      {panel(seat)}
      {view.bling && right && panel(right, t("fringers.onYourRight"), !receivers.includes(right))}
    </div>
  );
}

function HelpButton({ name, onTap }: { name: string; onTap: () => void }) {
  const label = t("fringers.helping.help", { name });
  return <button type="button" class="help-choice" aria-label={label} {...useTap(onTap)} />;
}

/** With `choose`, each hand is a button, to help its player. */
export function AllHands(props: HandsProps & { choose?: (seat: number) => void }) {
  const { table, station, choose } = props;
  const { passing, callState } = station;
  const upright = useMedia("(orientation: portrait)");
  const inPlay = passing.hands.value.flatMap((hand, index) => (hand.left ? index + 1 : []));
  return (
    <div class="all-hands" data-hands={inPlay.length}>
      {inPlay.map((seat) => (
        <div key={seat}>
          <HandPanel
            passing={passing}
            seat={seat}
            label={t("fringers.handOf", { name: table.nameAt(seat) })}
            compact={inPlay.length > 6 || (inPlay.length === 3 && upright)}
            touchable={false}
            callState={callState}
          >
            <NameTag table={table} seat={seat} />
          </HandPanel>
          {choose && <HelpButton name={table.nameAt(seat)} onTap={() => choose(seat)} />}
        </div>
      ))}
    </div>
  );
}
