import { savedBox } from "./box/savedBox";
import { dailyResults } from "./daily/dailyResults";
import { pathScores } from "./path/pathScores";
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
  pathScores,
  puzzleAttempts,
  replayAttempts,
  replayPlaces,
  replayRounds,
  savedBox,
];
