// biome-ignore-all lint/correctness/useJsxKeyInIterable: each picture is drawn in a keyed figure

import type { RideSetup } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import type { Figures } from "../../../table/guides/Rulebook";
import { MetalRing } from "../../../ui/art/MetalRing";
import { Picture } from "../../../ui/art/Picture";
import { CountWheel } from "../art/CountWheel";
import { childOf } from "../art/children";
import { NoThanks } from "../art/cues";
import { Rays } from "../art/Rays";
import { RiderPicture } from "../art/RiderPicture";
import { RingmasterHat } from "../art/RingmasterHat";
import { HORSEMAN_GRIP, Horseman, TakerFigure } from "../art/riderFigures";
import { StillRide } from "../art/StillRide";

const EXAMPLE: RideSetup = { positions: 5, rings: 13, players: [1, 4] };

/** A picture of a count, which the server works out. */
function Counted({ setup, by }: { setup: RideSetup; by?: "star" | "marker" }) {
  const count = useStudy("carousel/review", { setup }).answer?.riders[0]?.start.count;
  if (!count) return null;
  if (by === "star") return <StillRide {...setup} marker={count.lands} />;
  if (by === "marker") return <StillRide {...setup} guesses={[count.lands]} />;
  return <CountWheel count={count} {...setup} />;
}

function Turn({ took = false }: { took?: boolean }) {
  const { x, y } = HORSEMAN_GRIP;
  return (
    <Picture viewBox="-50 -120 122 124">
      <Horseman person={childOf(0)} player={0} reaching={took} />
      {took ? (
        <g transform={`translate(${x} ${y})`}>
          <MetalRing metal="silver" />
        </g>
      ) : (
        <NoThanks at={HORSEMAN_GRIP} />
      )}
    </Picture>
  );
}

export const FIGURES: Figures<"carousel"> = {
  riders: [
    <RiderPicture person={childOf(0)} player={0} />,
    <Picture viewBox="-46 -90 92 94">
      <TakerFigure kind={0} />
    </Picture>,
    <Picture viewBox="-46 -47 92 94">
      <Rays />
      <g transform="scale(1.8)">
        <MetalRing metal="gold" />
      </g>
    </Picture>,
  ],
  turn: [<Turn took />, <Turn />],
  star: [<Counted setup={EXAMPLE} />, <Counted setup={EXAMPLE} by="star" />],
  seats: [<StillRide {...EXAMPLE} />, <StillRide {...EXAMPLE} players={[1, 5]} />],
  claim: [<Counted setup={{ positions: 5, rings: 5, players: [5, 2] }} />],
  ringmaster: [
    <Picture viewBox="-30 -30 60 60">
      <RingmasterHat />
    </Picture>,
  ],
  working: [<Counted setup={EXAMPLE} by="marker" />],
  limit: [<StillRide positions={2} rings={2} players={[1, 2]} />],
};
