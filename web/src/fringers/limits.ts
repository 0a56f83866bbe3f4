/** What the forms offer. The server enforces it, and tests/test_page_limits.py compares the two. */

export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 10;
export const MAX_TIME_RINGS = 20;
export const MIN_SAND_SECONDS = 10;
export const USUAL_SAND_SECONDS = 30;
export const MAX_SAND_SECONDS = 120;
export const MAX_CARDS = 40;
