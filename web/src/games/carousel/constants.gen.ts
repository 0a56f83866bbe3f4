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
