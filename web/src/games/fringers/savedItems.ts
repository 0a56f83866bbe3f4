import { savedBox } from "./box/savedBox";
import { dailyResults } from "./daily/dailyResults";
import { dailyAttempts, puzzleAttempts, replayAttempts } from "./puzzle/puzzleAttempts";
import { replayPlaces, replayRounds } from "./replay/savedReplays";
import { cardDraft } from "./setup/cardDraft";
import { savedCards } from "./setup/savedCards";
import { explained } from "./tips/explainedRules";

export const SAVED_ITEMS = [
  explained,
  savedCards,
  cardDraft,
  ...dailyResults.items,
  dailyAttempts,
  puzzleAttempts,
  replayAttempts,
  replayPlaces,
  replayRounds,
  savedBox,
];
