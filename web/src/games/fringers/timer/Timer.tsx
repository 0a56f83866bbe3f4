import type { FringersView, HourglassView } from "../../../net/protocol.gen";
import type { Table } from "../../../table/Table";
import type { Passing } from "../passing/Passing";
import { StillTimer } from "./StillTimer";
import { TimerButton } from "./TimerButton";
import type { Sand } from "./useSand";

interface TimerProps {
  table: Table;
  view: FringersView;
  passing: Passing;
}

function botMindsHourglass({ room: { options, lineup } }: Table): boolean {
  const wanted = options.game === "fringers" && options.hourglass_minder === "bot";
  return wanted && lineup.some((player) => player.bot ?? player.stand_in);
}

export function sandAt(table: Table, { phase }: FringersView, hourglass: HourglassView): Sand {
  const running = phase === "running" && !table.room.paused;
  const sand = { hourglass, since: table.receivedAt, running, botMinds: botMindsHourglass(table) };
  const cutOffAt = table.client.cutOffAt.value;
  if (!running || cutOffAt === null) return sand;
  // While disconnected, the sand stops: the table will give it back from that moment.
  const left_ms = Math.max(0, hourglass.left_ms - (cutOffAt - table.receivedAt));
  return { ...sand, running: false, hourglass: { ...hourglass, left_ms } };
}

/** A table's hourglass. With no timer, one stands still for the glitter ring to land on. */
export function Timer({ table, view, passing }: TimerProps) {
  const { hourglass } = view;
  const wantsGlitter = passing.held.value?.ring === "*" && view.timer_move !== null;
  if (!hourglass) {
    return view.bling ? <StillTimer passing={passing} open={view.timer_move !== null} /> : <span />;
  }
  return (
    <TimerButton
      {...sandAt(table, view, hourglass)}
      mine={table.mySeats.length > 0}
      turn={() => table.send({ type: "turn-hourglass", spare_rings: hourglass.spare_rings })}
      takeGlitter={wantsGlitter ? () => passing.putOnTimer() : undefined}
    />
  );
}
