import type { Games } from "../table/game";
import { carousel } from "./carousel";
import { fringers } from "./fringers";

export const GAMES: Games = { fringers, carousel };
