import type { Game } from "../table/game";
import { Cover } from "./art/Cover";
import { Options } from "./Options";
import { RoundScreen } from "./RoundScreen";

export const fringers: Game<"fringers"> = {
  Cover,
  Options,
  Screen: RoundScreen,
  sharesPhones: false,
};
