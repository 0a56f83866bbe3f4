// Generated from the Python source by `make format`. Do not edit.
export const PROTOCOL_VERSION = 1;
export const TABLE_CODE_LENGTHS = [4, 5, 7] as const;
export const GATHERING_CODE_LENGTH = 6;
export const DEVICE_ALPHABET = "CDGNPSV";
export const SEARCH_MS = 120000;
export const MAX_NAME_LENGTH = 20;
export const MAX_GATHERING_NAME_LENGTH = 40;
export const MAX_MEMBERS = 60;
export const MAX_CHILDREN_A_DEVICE = 2;
export const MAX_TEAMS = 10;
export const GATHERING_DAYS = 180;
export const MIN_TOKEN_LENGTH = 22;
export const MAX_TOKEN_LENGTH = 128;
export const MAX_FILE_BYTES = 33554432;
export const PROGRESS_FORMAT = "ringtable-progress";
export const PROGRESS_VERSION = 1;
