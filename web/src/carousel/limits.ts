/** What the forms offer. The server enforces it, and tests/test_page_limits.py compares the two. */

export const MIN_POSITIONS = 2;
export const MAX_POSITIONS = 12;
export const MAX_RINGS = 200;
export const MAX_ROTATIONS = 200;
export const RIDER_LOOKS = 8;
export const MAX_EXERCISES = 100;
export const MIN_KIT_POSITIONS = 4;
export const MAX_KIT_POSITIONS = 8;
