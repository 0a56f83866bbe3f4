import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../locales";
import type { FringersView } from "../../../net/protocol.gen";
import type { Table } from "../../../table/Table";
import { Button } from "../../../ui/controls/Button";
import { Name } from "../../../ui/display/Name";
import { useMedia } from "../../../ui/hooks/useMedia";
import { useSize } from "../../../ui/hooks/useSize";
import { notify } from "../../../ui/overlays/Notices";
import { COMPACT_SHAPE } from "../art/geometry";
import { seatColour } from "../art/seats";
import { Passing } from "../passing/Passing";
import { RingsInAir } from "../passing/RingsInAir";
import { AllHands, HandAndNeighbours } from "./handLayouts";
import { PointerArrow } from "./PointerArrow";
import { handsAt, type Station, useTablePasses } from "./stations";
import "./StationView.css";

interface StationProps {
  table: Table;
  view: FringersView;
  station: Station;
  /** For a player who sits across the tablet. */
  upsideDown: boolean;
}

/** A player's hand and their neighbour's; once they have finished, the hands that they can help. */
export function StationView({ table, view, station, upsideDown }: StationProps) {
  const { seat, passing } = station;
  const isShared = table.mySeats.length > 1;
  const inPlay = (at = 0) => !!view.hands[at - 1]?.left;
  const [chosen, choose] = useState<number>();
  const helped = view.phase === "running" && inPlay(chosen) ? chosen : undefined;

  const frame = useRef<HTMLElement>(null);
  const { width, height } = useSize(frame);
  const upright = useMedia("(orientation: portrait)");
  const isLow = width > (height / (view.bling ? 3 : 2)) * COMPACT_SHAPE;
  const compact = isShared ? isLow : view.bling && upright;
  const shown = { table, view, station, compact };

  const left = seat && view.hands[seat - 1]?.left;
  const knownLeft = useRef(left);
  useEffect(() => {
    if (!left) passing.putBack();
    else if (left !== knownLeft.current && !isShared)
      notify(t("fringers.newNeighbour", { name: table.nameAt(left) }), "news");
    knownLeft.current = left;
  }, [left]);

  return (
    <section
      ref={frame}
      class="station"
      aria-label={isShared && seat ? table.nameAt(seat) : undefined}
      data-upside-down={upsideDown || undefined}
      style={seat ? { "--own": seatColour(seat) } : undefined}
    >
      {seat && left ? (
        <Playing {...shown} seat={seat} />
      ) : helped ? (
        <Helping key={helped} {...shown} seat={helped} stop={() => choose(undefined)} />
      ) : (
        <>
          <AllHands {...shown} choose={seat && view.phase === "running" ? choose : undefined} />
          <RingsInAir passing={passing} />
        </>
      )}
      {isShared && seat && (
        <p class="station-bar" aria-hidden="true">
          <Name>{table.nameAt(seat)}</Name>
        </p>
      )}
    </section>
  );
}

type SeatProps = Omit<StationProps, "upsideDown"> & { seat: number; compact: boolean };

function Playing(props: SeatProps) {
  const { table, view, station, seat } = props;
  const pointer = view.pointers?.find(({ giver }) => giver === seat);
  return (
    <>
      <HandAndNeighbours {...props} />
      {pointer && (
        <PointerArrow passing={station.passing} pass={pointer} name={table.nameAt(pointer.seat)} />
      )}
      <RingsInAir passing={station.passing} />
    </>
  );
}

/** The screen of the player in `seat`, on which moving a ring only points at that pass. */
function Helping(props: SeatProps & { stop: () => void }) {
  const { table, station, seat } = props;
  const [passing] = useState(
    () =>
      new Passing(handsAt(table.client), [seat], {
        onlyPoints: true,
        pass: (pass) => table.send({ type: "point-at-pass", seat: station.seat, ...pass }),
        toTimer: async () => false,
      }),
  );
  useTablePasses(table.client, [passing]);
  return (
    <>
      <Playing {...props} station={{ ...station, passing }} />
      <div class="station-bar station-helping">
        <Button icon="back" label={t("fringers.helping.others")} onClick={props.stop} />
        {t("fringers.helping.how", { name: table.nameAt(seat) })}
      </div>
    </>
  );
}
