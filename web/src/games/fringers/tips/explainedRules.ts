import * as v from "valibot";
import { FLAG } from "../../../browser/schemas";
import { Stored } from "../../../browser/stored";
import type { FringersOptions } from "../../../net/protocol.gen";

export type Rule = "stacks" | "crosses" | "tower" | "glitter";

export interface Setting {
  level: Required<FringersOptions>["level"];
  /** Left out while the colour is not known, as before a draw in Ten points. */
  colour?: FringersOptions["colour"];
  bling: boolean;
}

export const explained = new Stored<Record<Rule, boolean>>({
  name: "tips",
  version: 1,
  schema: v.object({ stacks: FLAG, crosses: FLAG, tower: FLAG, glitter: FLAG }),
});

/** The rules beyond the basic game, those that are hardest to guess first. */
export function rulesOf({ level, colour = "green", bling }: Setting): Rule[] {
  const matters: Record<Rule, boolean> = {
    tower: level === "difficult",
    glitter: bling,
    crosses: colour === "red",
    stacks: colour !== "green" && level !== "difficult",
  };
  return (Object.keys(matters) as Rule[]).filter((rule) => matters[rule]);
}
