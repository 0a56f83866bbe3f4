import type { GatheringParts } from "../../gatherings/game";
import { lazyPart } from "../../net/lazyPage";
import type { Game } from "../../table/game";
import { CarouselCover } from "./art/CarouselCover";
import { RiderPortrait } from "./art/RiderPortrait";
import { WizardPortrait } from "./art/WizardPortrait";
import { dailyRides } from "./daily/savedRides";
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
  isTimed: false,
  isRunning: ({ over }) => !over,
  hasWon: ({ winner, places }, seats) => seats.some((seat) => places[seat - 1] === winner),
  routes: ROUTES,
  guides: ["carousel/rules"],
  seatsOnOneDevice: 2,
  puzzles: { path: "carousel/path", daily: dailyRides },
  loadShelves: async () => (await import("./shelves")).SHELVES,
  loadBigScreen: () => import("./bigScreen/BigRide.css").then(() => RideScreen),
  loadClasswork: async () => (await import("./classwork")).CLASSWORK,
  savedItems: SAVED_ITEMS,
};
