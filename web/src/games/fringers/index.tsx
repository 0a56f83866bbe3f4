import type { GatheringParts } from "../../gatherings/game";
import type { Game } from "../../table/game";
import { BotAvatar } from "../../ui/art/BotAvatar";
import { FringersCover } from "./art/FringersCover";
import { SvgDefs } from "./art/SvgDefs";
import { RoundScreen } from "./round/RoundScreen";
import { ROUTES } from "./routes";
import { SAVED_ITEMS } from "./savedItems";
import { RoundOptionsForm } from "./setup/RoundOptionsForm";
import { TILE_PICTURES } from "./tiles";

export const fringers: Game<"fringers"> & GatheringParts = {
  Cover: FringersCover,
  Options: RoundOptionsForm,
  Screen: RoundScreen,
  BotPortrait: (bot) => <BotAvatar {...bot} class="portrait" />,
  SvgDefs,
  sharesPhones: false,
  isTimed: true,
  isRunning: ({ phase }) => phase === "dealt" || phase === "running",
  routes: ROUTES,
  guides: ["fringers/tutorial", "fringers/rules"],
  tiles: { background: "#ffe2a1", pictures: TILE_PICTURES },
  loadBigScreen: async () => (await import("./bigScreen/BigRound")).BigRound,
  loadRaceOptions: async () => (await import("./setup/RaceOptions")).RaceOptions,
  savedItems: SAVED_ITEMS,
};
