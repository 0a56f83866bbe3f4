import type { GatheringParts } from "../../gatherings/game";
import { lazyPart } from "../../net/lazyPage";
import type { Game } from "../../table/game";
import { BotAvatar } from "../../ui/art/BotAvatar";
import { FringersCover } from "./art/FringersCover";
import { SvgDefs } from "./art/SvgDefs";
import { dailyResults } from "./daily/dailyResults";
import { RoundScreen } from "./round/RoundScreen";
import { ROUTES } from "./routes";
import { SAVED_ITEMS } from "./savedItems";

export const fringers: Game<"fringers"> & GatheringParts = {
  Cover: FringersCover,
  Options: lazyPart(() => import("./setup/RoundOptionsForm")),
  Screen: RoundScreen,
  BotPortrait: (bot) => <BotAvatar {...bot} class="portrait" />,
  SvgDefs,
  isTimed: true,
  isRunning: ({ phase }) => phase === "dealt" || phase === "running",
  hasWon: ({ phase }) => phase === "won",
  routes: ROUTES,
  guides: ["fringers/tutorial", "fringers/rules"],
  seatsOnOneDevice: 3,
  realBox: "fringers/box",
  puzzles: { path: "fringers/puzzle", daily: dailyResults },
  loadShelves: async () => (await import("./shelves")).SHELVES,
  loadBigScreen: async () => (await import("./bigScreen/BigRound")).BigRound,
  loadRaceOptions: async () => (await import("./setup/RaceOptions")).RaceOptions,
  savedItems: SAVED_ITEMS,
};
