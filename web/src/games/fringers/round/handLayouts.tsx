/** The two layouts of hands: mine between my neighbours', or everybody's, read-only. */

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../locales";
import type { Table } from "../../../table/Table";
import { Name } from "../../../ui/display/Name";
import { useMedia } from "../../../ui/hooks/useMedia";
import { notify } from "../../../ui/overlays/Notices";
import { seatColour } from "../art/seats";
import type { CallState } from "../calls/CallState";
import type { Hand } from "../hands";
import { HandPanel } from "../passing/HandPanel";
import type { Passing } from "../passing/Passing";

interface HandsProps {
  table: Table;
  passing: Passing;
  callState: CallState;
}

function NameTag({ table, seat, note }: { table: Table; seat: number; note?: string }) {
  return (
    <>
      <Name style={{ "--seat": seatColour(seat) }}>
        {table.mySeats.includes(seat) ? t("fringers.you") : table.nameAt(seat)}
      </Name>
      {note && <small>{note}</small>}
    </>
  );
}

export function MyHands(props: HandsProps & { seat: number; hand: Hand; bling: boolean }) {
  const { table, passing, callState, seat, hand, bling } = props;
  const { left, right } = hand;
  const upright = useMedia("(orientation: portrait)");
  const knownLeft = useRef(left);
  useEffect(() => {
    if (left && left !== knownLeft.current)
      notify(t("fringers.newNeighbour", { name: table.nameAt(left) }), "news");
    knownLeft.current = left;
  }, [left]);

  const panel = (shown: number, note?: string, asleep = false) => (
    <HandPanel
      key={shown}
      passing={passing}
      seat={shown}
      label={
        shown === seat
          ? t("fringers.yourHand")
          : t("fringers.handOf", { name: table.nameAt(shown) })
      }
      compact={bling && upright}
      touchable
      asleep={asleep}
      callState={callState}
    >
      <NameTag table={table} seat={shown} note={note} />
    </HandPanel>
  );
  // Room for the right neighbour is reserved all round, so nothing shifts when the glitter arrives.
  const mayPassRight = right !== null && hand.receivers.includes(right);
  return (
    <div class="my-hands">
      {left && panel(left, t("fringers.onYourLeft"))}
      {panel(seat)}
      {bling && right && panel(right, t("fringers.onYourRight"), !mayPassRight)}
    </div>
  );
}

export function AllHands({ table, passing, callState }: HandsProps) {
  const seats = table.room.lineup.map((_, index) => index + 1);
  const inPlay = seats.filter((seat) => passing.hands.value[seat - 1]?.left);
  return (
    <div class="all-hands" data-hands={inPlay.length}>
      {inPlay.map((seat) => (
        <HandPanel
          key={seat}
          passing={passing}
          seat={seat}
          label={t("fringers.handOf", { name: table.nameAt(seat) })}
          compact={inPlay.length > 6}
          touchable={false}
          callState={callState}
        >
          <NameTag table={table} seat={seat} />
        </HandPanel>
      ))}
    </div>
  );
}
