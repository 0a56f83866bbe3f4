import type { GatheringParts } from "../../gatherings/game";
import { lazyPart } from "../../net/lazyPage";
import type { Game } from "../../table/game";
import { CarouselCover } from "./art/CarouselCover";
import { RiderPortrait } from "./art/RiderPortrait";
import { WizardPortrait } from "./art/WizardPortrait";
import { RideScreen } from "./ride/RideScreen";
import { WIZARD_OF } from "./ride/riders";
import { ROUTES } from "./routes";
import { SAVED_ITEMS } from "./savedItems";

export const carousel: Game<"carousel"> & GatheringParts = {
  Cover: CarouselCover,
  SetUp: lazyPart(() => import("./setup/LobbySetUp")),
  Screen: RideScreen,
  BotPortrait: ({ skill }) => <WizardPortrait wizard={WIZARD_OF[skill]} class="portrait" />,
  PersonPortrait: RiderPortrait,
  sharesPhones: true,
  isTimed: false,
  isRunning: ({ over }) => !over,
  routes: ROUTES,
  guides: ["carousel/rules"],
  seatsOnOneDevice: 2,
  puzzles: { path: "carousel/path", daily: { scoreOn: () => null } },
  loadShelves: async () => (await import("./shelves")).SHELVES,
  loadBigScreen: () => import("./bigScreen/BigRide.css").then(() => RideScreen),
  loadClasswork: async () => (await import("./classwork")).CLASSWORK,
  savedItems: SAVED_ITEMS,
};
