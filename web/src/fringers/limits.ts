/** What the forms offer. The server enforces it, and tests/test_page_limits.py compares the two. */

export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 10;
