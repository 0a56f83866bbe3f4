import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { lazyPart } from "../../../net/lazyPage";
import { TableMenu } from "../../../table/play/actions";
import { Confetti } from "../../../ui/display/Confetti";
import { useSavedLook } from "../setup/savedLook";
import { ClaimCount } from "./ClaimCount";
import { RideBoard } from "./RideBoard";
import { RideControls } from "./RideControls";
import { RideResult, TableActions } from "./RideResult";
import { isShown, type RideProps, ridersOf } from "./riders";
import { Tally } from "./Tally";
import { isGoodNews, useRideEffects } from "./useRideEffects";

const DrawScreen = lazyPart(() => import("./DrawScreen"));

/** What the Ringmaster's device shows in place of an ordinary table's controls. */
interface Extras {
  menu?: ComponentChildren;
  /** Below the riders' buttons. */
  tools?: ComponentChildren;
  /** Below the result. */
  actions?: ComponentChildren;
}

export function RideScreen({ menu, ...ride }: RideProps & Extras) {
  const { table, view } = ride;
  useSavedLook(table);
  const corner = menu ?? (!table.isBigScreen && <TableMenu table={table} running={!view.over} />);
  if (view.draw) return <DrawScreen {...ride} draw={view.draw} corner={corner} />;
  return <Riding {...ride} menu={corner} />;
}

function Riding({ menu, tools, actions, ...ride }: RideProps & Extras) {
  const { view } = ride;
  useRideEffects(ride);
  return (
    <RideBoard
      title={t("carousel.about.title")}
      moment={view}
      riders={ridersOf(ride)}
      rotations={view.rotations}
      marker={view.winning_position}
      guesses={view.working?.markers}
      held={view.awaiting_claim}
      corner={menu}
    >
      <div class="panel stack ride-panel">
        {view.ruling && !view.over && isShown(ride, view.ruling) && (
          <ClaimCount {...ride} claim={view.ruling} />
        )}
        {view.over ? (
          <RideResult {...ride}>{actions ?? <TableActions {...ride} />}</RideResult>
        ) : (
          <RideControls {...ride} />
        )}
        {!view.over && tools}
        {!view.over && view.tally.length > 0 && <Tally {...ride} />}
      </div>
      {isGoodNews(ride) && <Confetti />}
    </RideBoard>
  );
}
