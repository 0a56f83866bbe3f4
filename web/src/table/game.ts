import type { ComponentType, VNode } from "preact";
import type { Catalogue } from "../locales";
import type { AddBot, RoomView, State } from "../net/protocol.gen";
import type { Table } from "./Table";

export type GameName = RoomView["game"];
export type Skill = AddBot["skill"];
export const SKILLS: readonly Skill[] = ["novice", "steady", "expert"];

export type Guide = keyof Catalogue["home"]["pages"];

type Of<Union, Name> = Extract<Union, { game: Name }>;

export interface OptionsProps<Options> {
  table: Table;
  options: Required<Options>;
  players: number;
  hasBots: boolean;
  change: (changes: Partial<Options>) => void;
}

/** What a game brings to the page. The lobby and the rest of the table are the same for all. */
export interface Game<Name extends GameName> {
  Cover: () => VNode;
  Options: ComponentType<OptionsProps<Of<RoomView["options"], Name>>>;
  Screen: ComponentType<{ table: Table; view: Of<State["play"], Name> }>;
  /** `index` tells two bots of one skill apart. */
  BotPortrait: ComponentType<{ skill: Skill; index?: number }>;
  sharesPhones: boolean;
  /** The pages that the lobby offers to newcomers. */
  guides?: readonly Guide[];
}

export type Games = { [Name in GameName]: Game<Name> };
