import type { Catalogue } from "..";

export const screen: Catalogue["screen"] = {};
