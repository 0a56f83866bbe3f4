import { box } from "./box";
import { carousel } from "./carousel";
import { common } from "./common";
import { feel } from "./feel";
import { fringers } from "./fringers";
import { learn } from "./learn";
import { progress } from "./progress";
import { puzzle } from "./puzzle";
import { refusals } from "./refusals";
import { replay } from "./replay";
import { screen } from "./screen";
import { series } from "./series";
import { tables } from "./tables";
import { talk } from "./talk";

export const en = {
  ...common,
  ...tables,
  box,
  carousel,
  feel,
  fringers,
  learn,
  progress,
  puzzle,
  refusals,
  replay,
  screen,
  series,
  talk,
};
