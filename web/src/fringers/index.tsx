import type { Game } from "../table/game";
import { BotAvatar } from "../ui/art/BotAvatar";
import { Cover } from "./art/Cover";
import { Options } from "./Options";
import { RoundScreen } from "./RoundScreen";

export const fringers: Game<"fringers"> = {
  Cover,
  Options,
  Screen: RoundScreen,
  BotPortrait: (bot) => <BotAvatar {...bot} class="portrait" />,
  sharesPhones: false,
  guides: ["fringers/tutorial", "fringers/rules"],
};
