// biome-ignore-all lint/correctness/useJsxKeyInIterable: each picture is drawn in a keyed figure
import type { VNode } from "preact";
import type { RingRulesText } from "../../locales/ringRules";
import type { RideSetup } from "../../net/protocol.gen";
import { useStudy } from "../../net/useStudy";
import { Picture } from "../../ui/art/Picture";
import { Ring } from "../../ui/art/Ring";
import { CountWheel } from "../art/CountWheel";
import { childOf } from "../art/children";
import { Horseman, Toy } from "../art/figures";
import { Rays } from "../art/Rays";
import { StillRide } from "../art/StillRide";

const EXAMPLE: RideSetup = { positions: 5, rings: 13, players: [1, 4] };

/** Even a picture gets its count from the server. */
function Counted({ setup, star = false }: { setup: RideSetup; star?: boolean }) {
  const count = useStudy("carousel/review", { setup }).answer?.riders[0]?.start.count;
  if (!count) return null;
  return star ? (
    <StillRide {...setup} marker={count.lands} />
  ) : (
    <CountWheel count={count} {...setup} />
  );
}

/** Each chapter's pictures, in the order of its captions. The chapters come in this order too. */
export const FIGURES: Record<keyof RingRulesText["chapters"], VNode[]> = {
  riders: [
    <Picture viewBox="-46 -90 92 94">
      <Horseman person={childOf(0)} player={0} />
    </Picture>,
    <Picture viewBox="-46 -90 92 94">
      <Toy kind={0} />
    </Picture>,
    <Picture viewBox="-46 -47 92 94">
      <Rays />
      <g transform="scale(1.8)">
        <Ring metal="gold" />
      </g>
    </Picture>,
  ],
  turn: [<StillRide {...EXAMPLE} rings={12} took />, <StillRide {...EXAMPLE} took={false} />],
  star: [<Counted setup={EXAMPLE} />, <Counted setup={EXAMPLE} star />],
  seats: [<StillRide {...EXAMPLE} />, <StillRide {...EXAMPLE} players={[1, 5]} />],
  claim: [<Counted setup={{ positions: 5, rings: 5, players: [5, 2] }} />],
  limit: [<StillRide positions={2} rings={2} players={[1, 2]} took={false} />],
};
