import { StoredBests } from "../../../browser/storedBests";
import { beats, SCORE } from "../puzzle/stars";

/** By the puzzle's id. */
export const pathScores = new StoredBests({ name: "puzzle-path", schema: SCORE, beats });
