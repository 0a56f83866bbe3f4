import { carousel } from "./carousel";
import { common } from "./common";
import { fringers } from "./fringers";
import { refusals } from "./refusals";

export const en = { ...common, refusals, fringers, carousel };
