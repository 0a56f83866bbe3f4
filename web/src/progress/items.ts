import { settings } from "../browser/settings";
import { savedLesson } from "../carousel/lesson/savedLesson";
import { savedStars } from "../carousel/path/progress";
import { savedPathAttempts } from "../carousel/path/savedAttempts";
import { savedOrder } from "../carousel/print/savedOrder";
import { plan } from "../carousel/ringmaster/plan";
import { savedBox } from "../fringers/box/savedBox";
import { diary } from "../fringers/daily/diary";
import { dailyAttempts, puzzleAttempts, replayAttempts } from "../fringers/puzzle/attempts";
import { replayPlaces, replayRounds } from "../fringers/replay/kept";
import { cardDraft } from "../fringers/setup/cardDraft";
import { keptCards } from "../fringers/setup/keptCards";
import { explained } from "../fringers/tips/rules";
import { profile } from "../net/profile";
import type { Item } from "./transfer";

/** All that this browser keeps. */
export const ITEMS: readonly Item[] = [
  profile,
  settings,
  explained,
  keptCards,
  cardDraft,
  diary,
  dailyAttempts,
  puzzleAttempts,
  replayAttempts,
  replayPlaces,
  replayRounds,
  savedBox,
  plan,
  savedStars,
  savedPathAttempts,
  savedLesson,
  savedOrder,
];
