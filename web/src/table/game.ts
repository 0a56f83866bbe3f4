import type { ComponentType, VNode } from "preact";
import type { Route } from "../browser/routing";
import type { SavedItem } from "../browser/stored";
import type { AddBot, RoomView, State } from "../net/protocol.gen";
import type { TitledPath } from "./guides/pageTitle";
import type { Table } from "./Table";

export type GameName = RoomView["game"];
export type Skill = AddBot["skill"];
export const SKILLS: readonly Skill[] = ["novice", "steady", "expert"];

type Of<Union, Name> = Extract<Union, { game: Name }>;

export interface OptionsProps<Options> {
  table: Table;
  options: Required<Options>;
  players: number;
  hasBots: boolean;
  change: (changes: Partial<Options>) => void;
}

/** Pages, each with a picture 64 units across and a line about it. */
type Shelf = Partial<Record<TitledPath, { Picture: ComponentType; about: () => string }>>;

/** What the home page links to under Learn and Teach. */
export interface Shelves {
  background: string;
  learn: Shelf;
  teach: Shelf;
}

/** What a game provides. The lobby and the rest of the table are the same for all games. */
export interface Game<Name extends GameName> {
  Cover: () => VNode;
  /** The fields of the lobby's panel for the host. */
  Options?: ComponentType<OptionsProps<Of<RoomView["options"], Name>>>;
  /** In place of that panel, where others have something to choose too. */
  SetUp?: Game<Name>["Options"];
  Screen: ComponentType<{ table: Table; view: Of<State["play"], Name> }>;
  /** `index` tells two bots of one skill apart. */
  BotPortrait: ComponentType<{ skill: Skill; index?: number }>;
  /** For a game that has `looks`. In any other, people are animals. */
  PersonPortrait?: ComponentType<{ look: number; class?: string }>;
  /** Gradients and clip paths that the game's drawings refer to by id. Rendered once. */
  SvgDefs?: ComponentType;
  /** How many people may play on one device. */
  seatsOnOneDevice: number;
  /** Whether play is against the clock, so that players must not be interrupted. */
  isTimed: boolean;
  /** Whether play has begun and is not over. It may be paused. */
  isRunning: (view: Of<State["play"], Name>) => boolean;
  /** Whether the game is over, and this device has won it. */
  hasWon: (view: Of<State["play"], Name>, seats: number[]) => boolean;
  routes: readonly Route[];
  /** The pages that the lobby offers to newcomers. */
  guides?: readonly TitledPath[];
  /** The page of its puzzles, and the results of its daily one. */
  puzzles: { path: string; daily: { scoreOn: (day: string) => unknown } };
  /** The page for those who own the boxed game. */
  realBox?: TitledPath;
  loadShelves: () => Promise<Shelves>;
  /** `Screen` for a projector or television. */
  loadBigScreen: () => Promise<Game<Name>["Screen"]>;
  /** The game's items in local storage, for the progress file. */
  savedItems: readonly SavedItem[];
}

export type Games = { [Name in GameName]: Game<Name> };

/** The cast is safe because the server sends only views and options of the table's own game. */
export function gameOf(games: Games, room: RoomView): Game<GameName> {
  return games[room.game] as Game<GameName>;
}
