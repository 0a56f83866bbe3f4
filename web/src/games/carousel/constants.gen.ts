// Generated from the Python source by `make format`. Do not edit.
export const MIN_POSITIONS = 2;
export const MAX_POSITIONS = 12;
export const MAX_RINGS = 200;
export const MAX_ROTATIONS = 200;
export const RIDER_LOOKS = 8;
export const MAX_EXERCISES = 100;
export const MIN_KIT_POSITIONS = 4;
export const MAX_KIT_POSITIONS = 8;
export const MAX_LISTED = 200;
export const BEST_WIZARD = 3;
export const STARTER_KITS = [[4, 19], [4, 21], [4, 28], [5, 17], [5, 18], [5, 24], [6, 18], [6, 20], [6, 26]] as const;
export const OUR_KITS = [[7, 15], [7, 25], [7, 31], [8, 17], [8, 29], [8, 36]] as const;
export const SET_TOPICS = ["lesson", "predict", "win", "fewest", "every", "possible"] as const;
export const QUESTION_TOPICS = ["clock", "carousel", "remainder", "no-remainder", "star", "pass", "steer"] as const;
export const MISCONCEPTIONS = ["no-remainder-is-first", "pass-forgotten", "pass-backwards", "quotient", "off-by-one"] as const;
export const NO_MORE = "no more";
export const LESSON_STEPS = [{"phase": "ride", "minutes": [0, 5], "kind": "question"}, {"phase": "predict", "minutes": [5, 15], "kind": "set"}, {"phase": "name-it", "minutes": [15, 22], "kind": "question"}, {"phase": "name-it", "minutes": [15, 22], "kind": "set"}, {"phase": "pass", "minutes": [22, 32], "kind": "set"}, {"phase": "pass", "minutes": [22, 32], "kind": "pairs"}, {"phase": "prove-it", "minutes": [32, 40], "kind": "set"}, {"phase": "look-back", "minutes": [40, 45], "kind": "question"}, {"phase": "look-back", "minutes": [40, 45], "kind": "question"}] as const;
