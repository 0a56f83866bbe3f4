import { carousel } from "./carousel";
import { fringers } from "./fringers";
import type { Games } from "./table/game";

export const GAMES: Games = { fringers, carousel };
