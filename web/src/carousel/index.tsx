import type { Game } from "../table/game";
import { Cover } from "./art/Cover";
import { WizardPortrait } from "./art/WizardPortrait";
import { Options } from "./Options";
import { RideScreen } from "./RideScreen";
import { WIZARD_OF } from "./riders";

export const carousel: Game<"carousel"> = {
  Cover,
  Options,
  Screen: RideScreen,
  BotPortrait: ({ skill }) => <WizardPortrait wizard={WIZARD_OF[skill]} class="portrait" />,
  sharesPhones: true,
  guides: ["carousel/rules"],
};
