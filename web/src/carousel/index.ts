import type { Game } from "../table/game";
import { Cover } from "./art/Cover";
import { Options } from "./Options";
import { RideScreen } from "./RideScreen";

export const carousel: Game<"carousel"> = {
  Cover,
  Options,
  Screen: RideScreen,
  sharesPhones: true,
};
