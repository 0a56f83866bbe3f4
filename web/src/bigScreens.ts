import { RideScreen } from "./carousel/RideScreen";
import { BigRound } from "./fringers/screen/BigRound";
import type { Game, GameName } from "./table/game";
import "./carousel/BigRide.css";

/** Each game as a whole room sees it. Apart from `GAMES`, so that phones never load it. */
export const BIG_SCREENS: { [Name in GameName]: Game<Name>["Screen"] } = {
  fringers: BigRound,
  carousel: RideScreen,
};
