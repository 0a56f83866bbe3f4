// Generated from the Python source by `make format`. Do not edit.
export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 10;
export const MAX_TIME_RINGS = 20;
export const MIN_SAND_SECONDS = 10;
export const USUAL_SAND_SECONDS = 30;
export const MAX_SAND_SECONDS = 120;
export const MAX_CARDS = 40;
export const RINGS_ON_A_CARD = 5;
export const COUNTDOWN_MS = 3000;
export const REPLAY_FORMAT = "ringtable-replay";
export const REPLAY_VERSION = 1;
